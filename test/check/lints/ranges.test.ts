import fc from "fast-check";
import { expect, test } from "vitest";
import { meanOf } from "../../../src/check/means.js";
import { rangeOf } from "../../../src/check/ranges.js";
import { runs } from "../../fuzzing.js";
import { compile } from "./support.js";

function expression(text, others = "") {
  return compile(`rule r = ${text}\n${others}`).definitions[0].body[0].value;
}

test.each([
  ["2d6 + 1", 3, 13, 8],
  ["1d6 + 3 days", 4 * 86400, 9 * 86400, 6.5 * 86400],
  ["1d10x10", 10, 100, 55],
  ["2..8", 2, 8, 5],
  ["-1d4", -4, -1, -2.5],
  ["4d20 / 4", 1, 20, 10.5],
  ["4d6kh3", 3, 18, 15869 / 1296],
  ["2d20kl1", 1, 20, 7.175],
  ["(1d4)d6", 1, 24, 8.75],
  ["ceil(7% * 100)", 7, 7, 7],
  ["1d6 / 0", 0, 0, 0],
])("%s runs from %d to %d", (text, low, high, mean) => {
  expect(rangeOf(expression(text))).toEqual({ low, high });
  expect(meanOf(expression(text))).toBeCloseTo(mean, 8);
});

test("a stat can be anything, and has no mean", () => {
  expect(rangeOf(expression("Grit - 1"))).toEqual({ low: -Infinity, high: Infinity });
  expect(rangeOf(expression("max(1, Grit)"))).toEqual({ low: 1, high: Infinity });
  expect(meanOf(expression("1d6 + Grit"))).toBeUndefined();
});

test("a table gives the rows that its argument can pick", () => {
  const table = "table t(n = 1) { 1: 10; 2: 1d6; 3: 50 }";
  expect(rangeOf(expression("t(2)", table))).toEqual({ low: 1, high: 6 });
  expect(rangeOf(expression("t(9)", table))).toEqual({ low: 50, high: 50 });
  expect(rangeOf(expression("t(Grit)", table))).toEqual({ low: 1, high: 50 });
});

test("every result of random arithmetic lies in its range", () => {
  const operations = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b,
    "/": (a, b) => (b === 0 ? 0 : a / b),
  };
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.integer({ min: 0, max: 5 }).map((n) => ({ text: `${n}`, results: [n] })),
      fc.constant({ text: "d3", results: [1, 2, 3] }),
      fc.tuple(tie("sum"), fc.constantFrom("+", "-", "*", "/"), tie("sum")).map(([a, sign, b]) => ({
        text: `(${a.text} ${sign} ${b.text})`,
        results: a.results.flatMap((x) => b.results.map((y) => operations[sign](x, y))),
      })),
    ),
  }));
  const property = fc.property(sum, ({ text, results }) => {
    const { low, high } = rangeOf(expression(text));
    expect(Math.min(...results)).toBeGreaterThanOrEqual(low - 1e-6);
    expect(Math.max(...results)).toBeLessThanOrEqual(high + 1e-6);
  });
  fc.assert(property, runs(300));
});
