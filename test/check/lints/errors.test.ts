import { describe, expect, test } from "vitest";
import { compile, entry, found, mended } from "./support.js";

test.each([
  ["cycle 1d6 - 1 days { recover }", "zero-period: 1d6 - 1 days"],
  ["cycle 0 days { recover }", "zero-period: 0 days"],
  ["cycle 1-3 days { recover }", "negative-duration: 1-3 days"],
  ["onset 1-3 weeks", "negative-duration: 1-3 weeks"],
  ["onset 1 hour - 1 day", "negative-duration: 1 hour - 1 day"],
  ["on onset { gain dazed for 1d4 - 5 hours }", "negative-duration: 1d4 - 5 hours"],
  ["on onset { damage 1-3 Life }", "negative-amount: 1-3"],
  ["on onset { heal 1d4 - 5 Life }", "negative-amount: 1d4 - 5"],
  ["on onset { damage 1001d6 Life }", "dice-too-large: 1001d6"],
  ["on onset { damage 1d1000001 Life }", "dice-too-large: 1d1000001"],
  ["on onset { damage 2d0 Life }", "dice-without-sides: 2d0"],
  ["on onset { damage 2d6kh3 Life }", "keeps-too-many: 2d6kh3"],
  ["onset 8..2 days", "invalid-value: 8..2"],
  ["on onset { repeat 1001 { damage 1 Life } }", "too-many-repeats: 1001"],
  ["on onset { match d6 { 1-3: die; 3-6: recover } }", "overlapping-rows: 3-6"],
  ["effect Grit - Grit / 2", "circular-effect: Grit - Grit / 2"],
  ["while dazed { effect dazed }", "circular-effect: dazed"],
  ["while Grit < 5 { effect weak }", "circular-effect: weak"],
  ["effect Grit - Wits\neffect Wits - Grit", "circular-effect: Wits - Grit"],
  ["rule toll = Wits / 2\neffect Wits - toll", "circular-effect: Wits - toll"],
])("%s", (members, diagnostic) => {
  expect(found(entry(members)).map((text) => text.replace(": effect ", ": "))).toEqual([
    diagnostic,
  ]);
});

test.each([
  "cycle max(1, 1d6 - 1) days { recover }",
  "cycle 1 day / 1d6 { recover }",
  "onset 1d6 - 3 days",
  "onset 2 hours - 1 hour",
  "on onset { damage 1d6 - 6 Life }",
  "on onset { damage 1000d1000000 Life }",
  "on onset { repeat 1000 { damage 1 Life } }",
  "on onset { match d6 { 1: die; 6: recover } }",
  "effect Grit - Grit.base / 2, Wits - Wits.damage",
  "while Wits < 5 { effect weak }",
  "stage one lasts 1 day { effect Grit - Wits }\nstage two { effect Wits - Grit }",
])("%s is fine", (members) => {
  expect(found(entry(members))).toEqual([]);
});

test("fixes", () => {
  expect(mended(entry("onset 1-3 weeks"))).toContain("onset 1..3 weeks");
  expect(mended(entry("on onset { damage 2–8 Life }"))).toContain("damage 2..8 Life");
  expect(mended(entry("cycle 1d6 - 1 days { recover }"))).toContain("max(1 day, 1d6 - 1 days)");
});

describe("an argument", () => {
  const template = "template t(period: duration) { cycle period { recover } }\n";

  test("is blamed for the error that it causes", () => {
    expect(found(`${template}affliction a is t(1d6 - 1 days)`)).toEqual([
      "zero-period: 1d6 - 1 days",
    ]);
    expect(found(`${template}affliction a is t(1-3 days)`)).toEqual([
      "negative-duration: 1-3 days",
    ]);
  });

  test("is blamed once, however many build on it", () => {
    expect(found(`${template}affliction a is t(0 days)\naffliction b is a`)).toEqual([
      "zero-period: 0 days",
    ]);
  });

  test("can close a circle of effects", () => {
    const text =
      "template t(s: stat) { effect s - Wits }\naffliction a is t(Wits) { duration 1 day }";
    expect(found(text)).toEqual(["circular-effect: Wits"]);
  });

  test("may bring a template's damage below zero, which is none", () => {
    const text = "template t(n: number) { on onset { damage n - 3 Life } }\naffliction a is t(1)";
    expect(found(text)).toEqual([]);
  });
});

describe("tables", () => {
  const missing = (text) =>
    compile(text).diagnostics.map(({ message }) => /for (.*?)\. /.exec(message)[1]);

  test.each([
    ["table t rolls d6 { 1-2: 1; 5-6: 2 }", "3 to 4"],
    ["table t rolls 2d6 { 3-7: 1; 8-11: 2 }", "2 or 12"],
    ["table t rolls d% { 01-50: 1; 51-99: 2 }", "100"],
    ["table t rolls 1d3 x 10 { 10: 1; 30: 2 }", "20"],
    ["table t(n = 1) { 2 or less: 1; 4 or more: 2 }", "3"],
    ["table t(s: severity) { mild: 1; deadly: 2 }", "`severe`"],
    ["table t(wet = false) { true: 1 }", "`false`"],
    ["table t rolls d6 { 1-4: 1; 3-6: 2 }", "3 to 4"],
    ["table t(s: severity) { mild: 1; mild, severe: 2; deadly: 3 }", "`mild`"],
  ])("%s", (text, keys) => {
    expect(missing(text)).toEqual([keys]);
  });

  test.each([
    "table t rolls d6 { 1: 1; otherwise: 2 }",
    "table t rolls d% { 01-50: 1; 51-00: 2 }",
    "table t rolls d2 * 10 + d2 { 11-12: 1; 21-22: 2 }",
    "table t(bonus = 0) rolls d6 + bonus { 1-3: 1; 4-6: 2 }",
  ])("%s is whole", (text) => {
    expect(found(text)).toEqual([]);
  });

  test("a backward key is one mistake", () => {
    expect(found("table t rolls d6 { 3-1: 1; 4-6: 2 }")).toEqual(["invalid-value: 3-1"]);
  });
});
