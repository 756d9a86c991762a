import fc from "fast-check";
import { expect, test } from "vitest";
import { parseExpression, tokensOf } from "../../grammar/parse.js";
import { LIMITS } from "../../src/diagnostics/limits.js";
import { runs } from "../fuzzing.js";
import { EVERYTHING, EXAMPLES, fileOf, inBody, nodesOf, outline, parseText } from "./support.js";

const SAMPLES = [...EXAMPLES, ["everything", EVERYTHING]];

/** Whatever has a range that is not within the text, and diagnostics that mark or say nothing. */
function faultsOf(text) {
  const { declarations, diagnostics } = parseText(text);
  const fixes = diagnostics.flatMap(({ fixes = [] }) => fixes);
  const spans = [...nodesOf(declarations), ...[...diagnostics, ...fixes].map(({ span }) => span)];
  return [
    ...spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length)),
    ...diagnostics.filter(
      ({ span, message }) => span.start === span.end || /undefined|``(?!`)/.test(message),
    ),
  ];
}

test.each(SAMPLES)(
  "every prefix of %s has real ranges",
  (_, text) => {
    for (let length = 0; length <= text.length; length++) {
      expect(faultsOf(text.slice(0, length)), text.slice(0, length)).toEqual([]);
    }
  },
  60_000,
);

test.each(SAMPLES)(
  "deleting any one token of %s gives at most one diagnostic",
  (_, text) => {
    const noisy = tokensOf(fileOf(text)).flatMap(({ start, end }) => {
      const { diagnostics } = parseText(text.slice(0, start) + text.slice(end));
      return diagnostics.length > 1 ? [text.slice(Math.max(0, start - 30), end)] : [];
    });
    expect(noisy).toEqual([]);
  },
  60_000,
);

test("a spoilt entry keeps its names, and its neighbours are parsed", () => {
  const [entry] = parseText(inBody("stacks\n  var bonus = = Life\n  die")).declarations;
  expect(outline(entry.body)).toBe("{(stacks) (invalid [bonus Life]) (die)}");
});

test("a declaration with a broken heading keeps its name", () => {
  const { declarations } = parseText("template wasting(a b) {\n  stacks\n}\nuse c");
  expect(outline(declarations)).toBe("[(invalid [wasting a b stacks]) (use c)]");
});

test("each of several mistakes is reported", () => {
  const { diagnostics } = parseText(inBody("onset\n  when a {\n    damge 1 A\n  }\n  cost 3"));
  expect(diagnostics.map(({ code }) => code)).toEqual([
    "incomplete",
    "unknown-keyword",
    "missing-quotes",
  ]);
});

const PIECES = [
  ...new Set(tokensOf(fileOf(EVERYTHING)).map(({ text }) => text)),
  ...["\n", "\n  ", "\r", '"', "/*", "*/", "//", "\\", "x2", "\ud83d", "!", "'", "{", "}"],
];

test("no text makes the parser throw or give a bad range", () => {
  const soup = fc
    .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom("", " ", " ")), { maxLength: 25 })
    .map((pieces) => pieces.flat().join(""));
  const place = fc.nat(EVERYTHING.length);
  const mutated = fc
    .tuple(place, fc.nat(20), soup)
    .map(([at, cut, put]) => EVERYTHING.slice(0, at) + put + EVERYTHING.slice(at + cut));
  const texts = fc.oneof(fc.string({ unit: "binary" }), soup, soup.map(inBody), mutated);
  fc.assert(
    fc.property(texts, (text) => {
      expect(faultsOf(text)).toEqual([]);
      const { expression, diagnostics } = parseExpression(fileOf(text));
      expect(diagnostics.length).toBe(expression ? 0 : 1);
    }),
    runs(1500),
  );
}, 600_000);

const FAR = 20_000;

test.each([
  ["brackets", `n = ${"(".repeat(FAR)}1${")".repeat(FAR)}`, "nested-too-deeply"],
  ["lists", `n = ${"[".repeat(FAR)}${"]".repeat(FAR)}`, "nested-too-deeply"],
  ["calls", `n = ${"f(1 + ".repeat(FAR)}1${")".repeat(FAR)}`, "nested-too-deeply"],
  ["signs", `n = ${"-".repeat(FAR)}1`, "nested-too-deeply"],
  ["`not`s", `n = ${"not ".repeat(FAR)}a`, "nested-too-deeply"],
  ["parts", `n = a${".b".repeat(FAR)}`, "nested-too-deeply"],
  ["places", `n = a${"[1]".repeat(FAR)}`, "nested-too-deeply"],
  ["conditionals", `n = ${"if a then 1 else ".repeat(FAR)}1`, "nested-too-deeply"],
  ["blocks", `${"if a {\n".repeat(FAR)}${"}\n".repeat(FAR)}`, "nested-too-deeply"],
  ["arms", `${"roll a { b: ".repeat(FAR)}die${" }".repeat(FAR)}`, "nested-too-deeply"],
  ["`else if`s", `${"if a {} else ".repeat(FAR)}{}`, "nested-too-deeply"],
  ["`replace`s", `${"replace ".repeat(FAR)}stacks`, "nested-too-deeply"],
  ["types", `var a: ${"list of ".repeat(FAR)}b = 1`, "nested-too-deeply"],
  ["operands", `n = 1${" + 1".repeat(LIMITS.operands)}`, "too-many-operands"],
  ["digits", `n = ${"9".repeat(400)}`, "number-too-large"],
  ["dice", `n = 1d${"9".repeat(20)}`, "number-too-large"],
  ["symbols", "{".repeat(LIMITS.tokens), "file-too-large"],
  ["characters", " ".repeat(LIMITS.fileSize), "file-too-large"],
])("too many %s get one refusal that names the limit", (_, lines, code) => {
  const { diagnostics } = parseText(inBody(lines));
  expect(diagnostics.map((found) => found.code)).toEqual([code]);
  expect(diagnostics[0].message).toMatch(/limit of \d/);
});

test("what is just within the limits parses", () => {
  const depth = LIMITS.nesting - 1;
  const deep = `n = ${"f(a or b and c == 1 + 2 * ".repeat(depth)}1${")".repeat(depth)}`;
  const long = `n = 1${" + 1".repeat(LIMITS.operands - 1)}`;
  expect(parseText(inBody(`${deep}\n${long}`)).diagnostics).toEqual([]);
});

test.each(["“", "“a", '\\"{', '\\"a” '])(
  "a long line of %j is not read again for each quote",
  (piece) => {
    // Reading it again each time would take minutes.
    expect(parseText(`"${piece.repeat(200_000)}`).diagnostics).toHaveLength(1);
  },
);

test("a file of nothing but mistakes stops at the limit", () => {
  const { diagnostics } = parseText("rule a { ? }\n".repeat(FAR));
  expect(diagnostics).toHaveLength(LIMITS.syntaxErrors + 1);
  expect(diagnostics.at(-1).code).toBe("too-many-syntax-errors");
});
