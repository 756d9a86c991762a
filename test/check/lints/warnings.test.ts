import { describe, expect, test } from "vitest";
import { entry, found, mended } from "./support.js";

test.each([
  ["stage one { }\nstage two { }", "unreached-stage: two"],
  ["stage one { }\nstage two { goto two }", "unreached-stage: two"],
  ["stage one { goto stage + 2 }\nstage two { }\nstage three { }", "unreached-stage: two"],
  ["on interval { recover }\nstage one lasts 1 day { }\nstage two { }", "unreached-stage: two"],
  ["on onset { if d6 > 6 { die } }", "constant-condition: d6 > 6"],
  ["on onset { let r = 2d6; if r >= 2 { die } }", "constant-condition: r >= 2"],
  ["on onset { if chance(100%) { die } }", "constant-condition: chance(100%)"],
  ["when Life.lost < 0 { die }", "constant-condition: Life.lost < 0"],
  ["when Grit < Grit { die }", "constant-condition: Grit < Grit"],
  ["while false { effect dazed }", "constant-condition: false"],
  ["resist 18", "constant-check: 18"],
  ["on onset { roll 2 { failure: die } }", "constant-check: 2"],
  ["on onset { recover; damage 1 Life }", "unreachable-statement: damage 1 Life"],
  [
    "on onset { roll Grit { success: recover; failure: die }; heal 1 Life }",
    "unreachable-statement: heal 1 Life",
  ],
  ["rule r { result 1; damage 1 Life }", "unreachable-statement: damage 1 Life"],
  ["var count_up = 0\ncycle 1 day { count_up += 1 }", "never-read: count_up"],
  ["var v = 0", "never-read: v"],
  ["parameter doses = 1", "never-read: doses"],
  ["on onset { let r = d6 }", "never-read: r"],
  ["treatment cure(skill = 1) { recover }", "never-read: skill"],
  ["cycle Grit hours { recover }", "period-may-be-zero: Grit hours"],
  ["cycle (12 - Grit.base) hours { recover }", "period-may-be-zero: (12 - Grit.base) hours"],
  ["on onset { damage 10 / Grit Life }", "divisor-may-be-zero: Grit"],
  ["on onset { damage 10 / 0 Life }", "divisor-may-be-zero: 0"],
  ["var n = 2\ncycle 1 day { n -= 1; damage 9 / n Life }", "divisor-may-be-zero: n"],
  ["parameter doses = 1\nonset 1 day / doses", "divisor-may-be-zero: doses"],
  ["when elapsed > 3 days { die }", "time-in-condition: elapsed"],
  ["while elapsed < 3 days { effect dazed }", "time-in-condition: elapsed"],
])("%s", (members, diagnostic) => {
  expect(found(entry(members)).map((text) => text.replace(/: (roll|resist) /, ": "))).toEqual([
    diagnostic,
  ]);
});

test.each([
  "stage one lasts 1 day { }\nstage two { }",
  "cycle 1 day { goto stage + 1 }\nstage one { }\nstage two { }\nstage three { }",
  "on onset { goto 1d3 }\nstage one { }\nstage two { }\nstage three { }",
  "treatment t { goto two }\nstage one { }\nstage two { }",
  "rule worsen { goto two }\nstage one { after 1 day { worsen } }\nstage two { }",
  "on onset { roll Grit - 1 { failure: die } }",
  "on onset { roll 10 { failure: die } }",
  "on onset { roll 2 { failure: damage roll.natural Life } }",
  "when Life.base <= 0 { die }",
  "parameter n = 1 between 1 and 3\ncycle 1 day { n += 1; if n > 5 { die } }",
  "on onset { roll Grit { success: recover }; damage 1 Life }",
  "circumstance resting = false\non change resting { recover }",
  "cycle Grit.base hours { recover }",
  "cycle max(1, Grit) hours { recover }",
  "while Grit > 0 { cycle Grit hours { recover } }",
  "on onset { damage 10 / max(1, Grit) Life }",
  "on onset { damage 10 / Grit.base Life }",
  "on onset { if Grit > 0 { damage 10 / Grit Life } }",
  "parameter doses = 1 between 1 and 9\nonset 1 day / doses",
  "var n = 1d6\ncycle 1 day { n += 1; damage 9 / n Life }",
  "when Life <= 3 and elapsed < 1 day { die }",
  "cycle 1 day { if elapsed > 3 days { die } }",
])("%s is fine", (members) => {
  expect(found(entry(members))).toEqual([]);
});

describe("a way to end", () => {
  test.each([
    "effect dazed",
    "resist Grit",
    "cycle 1 day { damage 1 Wits }",
    "stage one lasts 1 day { }\nstage two { }",
    "on onset { in each a { recover } }",
  ])("is missing from %s", (members) => {
    expect(found(`affliction a { ${members} }`)).toEqual(["never-ends: a"]);
  });

  test.each([
    "affliction a { duration forever }",
    "affliction a { treatment cure { recover } }",
    "affliction a { stage one lasts 1 day { } }",
    "affliction a { cycle 1 day { damage 1 Life } }",
    "affliction a { effect doomed }",
    "rule mend { recover }\naffliction a { cycle 1 day { mend } }",
    "affliction b { after 1 day { die } }\naffliction a { on onset { inflict b } }",
    "template t { effect dazed }",
  ])("is found in %s", (text) => {
    expect(found(text)).toEqual([]);
  });

  test.each([
    "affliction a {\n  effect dazed\n}",
    "affliction a { effect dazed }",
    "affliction a {}",
    "affliction a",
  ])("can be waived in %j", (text) => expect(mended(text)).toContain("duration forever"));
});

describe("templates", () => {
  test("constants put into one are no cause for a warning", () => {
    const text = `template t(harsh = false, share = 1, target = 10) {
      duration 1 day
      cycle 1 hour { if harsh { damage 6 / share Life }; roll target { success: recover } }
    }
    affliction a is t(share: 0, target: 18) { when harsh { die } }
    affliction b(n = 3) { duration 1 day; when n > 2 and this is b { die } }`;
    expect(found(text)).toEqual([]);
  });

  test("a replacement keeps the inputs that it does not need", () => {
    const base = "template t { rule toll(n = 1) = 2; cycle 1 day { damage toll(3) Life } }";
    expect(found(`${base}\naffliction a is t { replace rule toll(n = 1) = 5 }`)).toEqual([]);
  });

  test("an heir may read their variables and reach their stages", () => {
    expect(found("template t(n = 1) { var v = 0; stage one { }; stage two { } }")).toEqual([]);
  });

  test("a mistake in one is reported there, and not in its heirs", () => {
    const text = "template t { on onset { recover; die } }\naffliction a is t\naffliction b is t";
    expect(found(text)).toEqual(["unreachable-statement: die"]);
  });
});

test("fixes", () => {
  expect(mended(entry("when elapsed >= 3 days { die }"))).toContain("after 3 days { die }");
  expect(mended(entry("on onset { damage 9 / Grit Life }"))).toContain("9 / max(1, Grit) Life");
  expect(mended(entry("on onset { damage 9 / (Grit - 1) Life }"))).toContain("max(1, ");
  expect(mended(entry("cycle Grit hours { recover }"))).toContain("cycle max(1 hour, Grit hours)");
  expect(mended(entry("on onset { recover; die }"))).not.toContain("die");
});

test.each([
  "remedy r { in each a { if v > 0 { recover } } }",
  'test "t" { expose a; expect a.v == 1 }',
])("a variable is read by %s", (reader) => {
  expect(found(`${entry("var v = 1")}\n${reader}`)).toEqual([]);
});

test("a replaced variable may be read through its base", () => {
  const base = "template t { var v = 1; duration 1 day }";
  const reader = "remedy r { in each t { if v > 0 { recover } } }";
  expect(found(`${base}\naffliction a is t { replace var v = 0 }\n${reader}`)).toEqual([]);
});
