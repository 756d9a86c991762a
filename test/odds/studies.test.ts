import { describe, expect, test } from "vitest";
import { compile } from "../../src/index.js";
import { compare, odds, solve, sweep } from "../../src/odds/library.js";

const GAME = `system toy {
  stat Luck = 10
  stat Life = 10
  check(target) rolls d20 {
    success when natural <= target
    failure
  }
}
template venom(DC = 0) {
  onset 1d6 hours
  after 1 hour { roll Luck - DC { success: recover; failure: die } }
}
affliction bite is venom(DC: 4) {
  treatment cure { takes 59 minutes; recover }
  treatment slow { takes 1 day; recover }
  treatment emetic { requires incubating otherwise "Too far gone."; recover }
  treatment magic { requires Luck > 99 otherwise "Not lucky enough."; recover }
}
affliction hump {
  parameter dose = 1 between 1 and 199
  on onset { if chance((100 - abs(dose - 100))%) { die } else { recover } }
}
affliction curse { duration forever }
remedy charm { heal 2 Luck permanently }
remedy bandage { heal 1 Life }
`;
const BITE = { affliction: "bite" };
const dead = ({ odds }) => Number((odds.outcomes.dead ?? 0).toFixed(9));

test("a sweep turns a stat, or the argument that an entry gives its template", () => {
  expect(sweep(GAME, BITE, { vary: "Luck", from: 6, to: 14, step: 4 }).rows.map(dead)).toEqual([
    0.9, 0.7, 0.5,
  ]);
  expect(sweep(GAME, BITE, { vary: "DC", values: [-2, 0] }).rows.map(dead)).toEqual([0.4, 0.5]);
});

test("an argument of a bundled entry can be turned", () => {
  const scenario = { affliction: "pf2e/reed_viper_venom", horizon: 1 };
  const { rows } = sweep(compile([]), scenario, { vary: "DC", values: [17, 18] });
  expect(rows[0].odds.outcomes.resisted - rows[1].odds.outcomes.resisted).toBeCloseTo(0.05, 9);
});

describe("solving", () => {
  test("finds the nearest value", () => {
    const found = solve(GAME, BITE, { vary: "Luck", chance: 0.26 });
    expect(found).toMatchObject({ value: 19, reachable: true, trend: "falls", exhaustive: true });
  });

  test("does not take the chance to move one way", () => {
    const found = solve(
      GAME,
      { affliction: "hump", with: { dose: 150 } },
      { vary: "dose", chance: 0.37 },
    );
    expect(found).toMatchObject({ value: 163, trend: "mixed", exhaustive: false });
  });

  test("says when the chance is out of reach", () => {
    expect(solve(GAME, BITE, { vary: "DC", chance: 0.1 })).toMatchObject({
      value: 0,
      reachable: false,
    });
  });
});

describe("comparing", () => {
  test("gives each at onset, or at exposure if it must come before", () => {
    const { rows, leftOut } = compare(GAME, BITE);
    expect(rows.map((row) => [row.name, row.at, dead(row), row.delivery.tooLate])).toEqual([
      ["cure", "onset", 0, 0],
      ["slow", "onset", 0.7, 1],
      ["emetic", 0, 0, 0],
      ["charm", "onset", 0.6, 0],
    ]);
    expect(leftOut).toMatchObject([{ name: "magic", reason: "Refused: Not lucky enough." }]);
  });

  test("at a stated time, a cure misses those for whom it is over", () => {
    const [cure] = compare(GAME, BITE, { at: 3.5 * 3600 }).rows;
    expect(dead(cure)).toBeCloseTo(0.7 / 2, 9);
    expect(Math.abs(cure.delivery.tooLate - 0.5)).toBeLessThan(0.1);
  });
});

test("a case that nothing ends is ongoing at the horizon", () => {
  const { time } = odds(GAME, { affliction: "curse", horizon: 500 }, { measures: ["time"] });
  expect(time.endings).toEqual([{ seconds: 500, outcome: "ongoing", chance: 1 }]);
});

test.each([
  [{ affliction: "bte" }, 'Did you mean "bite"?'],
  [{ ...BITE, stat: {} }, 'Did you mean "stats"?'],
  [{ ...BITE, schedule: [{ type: "treat", name: "cuer", at: 0 }] }, 'Did you mean "cure"?'],
  [{ ...BITE, schedule: [{ type: "set", with: { rest: true }, at: 0 }] }, 'no circumstance "rest"'],
])("a misspelt scenario is refused: %j", (scenario, message) => {
  expect(() => odds(GAME, scenario)).toThrow(message);
});

test.each([sweep, solve])("a study with nothing to vary is refused: %o", (study) => {
  expect(() => study(GAME, BITE)).toThrow("Say what to vary");
});

test("a healer's skill is not the subject's, so what lowers the subject's makes no states", () => {
  const ill = `${GAME}affliction ache {
    cycle 1 hour { damage 1d6 Luck }
    duration 9 hours
    treatment cure { takes 8 hours; roll healer.Luck { success: die } }
  }`;
  const found = odds(ill, {
    affliction: "ache",
    schedule: [{ type: "treat", name: "cure", at: 0 }],
  });
  expect(found.outcomes.dead).toBeCloseTo(0.5, 9);
  expect(found.states).toBeLessThan(9);
});

test("source with an error is refused, naming the place", () => {
  const source = "system toy { stat Luck = Lcuk }";
  expect(() => odds(source, BITE)).toThrow(/^source\.malady:1:26: /);
});
