import { expect, test } from "vitest";
import { runTests } from "../../src/testing/index.js";
import { failuresOf, programOf } from "../support.js";

test.each([
  [
    "rolls 19\nexpose marsh_fever",
    "Roll 1 is 3d6 for Grit - 1 (marsh-fever.malady:6), which shows 3 to 18, not 19.",
  ],
  [
    "rolls 15\nexpose marsh_fever",
    "The rolls ran out. Roll 2 is needed: 1d3 for onset (marsh-fever.malady:7).",
  ],
  ["rolls 3, 4\nexpose marsh_fever", "These rolls were left over: 4."],
  ["expect Life == 3", "Expected Life == 3, but Life is 12."],
  [
    "rolls 3\nexpose marsh_fever\nexpect outcome == dead",
    "Expected outcome == dead, but outcome is resisted.",
  ],
  ["rolls 3\nexpose marsh_fever\ntreat willow_bark", "No open case has the treatment willow_bark."],
  [
    "expect odds(marsh_fever, dead) < 5%",
    "Expected odds(marsh_fever, dead) < 5%, but odds(marsh_fever, dead) is 13.8645%.",
  ],
])("%j fails", (body, message) => {
  expect(failuresOf(`test "t" {\n${body}\n}`)).toEqual([`t: ${message}`]);
});

test("odds are for the test's own subject and circumstances", () => {
  const text = `system s {
    stat Luck = 10
    circumstance blessed = false
    vector curse
  }
  affliction doom { on onset { if not blessed and chance(Luck%) { die }; recover } }
  test "t" {
    subject Luck = 30
    expect odds(doom, dead) == 30%
    set blessed = true
    expect odds(doom, dead) == 0%
  }`;
  expect(failuresOf(text)).toEqual([]);
});

test("coverage names what no test reaches", () => {
  const program = programOf(`
    affliction a {
      stage seen { roll Grit { success: recover; failure: goto unseen } }
      stage unseen { recover }
      treatment never { recover }
    }
    test "t" { rolls 5; expose a }`);
  const { unreached } = runTests(program, { coverage: true });
  expect(unreached.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "stage unseen",
    "treatment never",
    "arm failure",
  ]);
});
