// Each expected figure is worked out from the rules, in the comment or the expression beside it.
import { describe, expect, test } from "vitest";
import { distributionOf } from "../../src/odds/distributions.js";
import { odds } from "../../src/odds/index.js";
import { DAY, HOUR } from "../../src/runtime/time.js";
import { programOf } from "../support.js";
import { expectAgreement, expectNear, total } from "./agreement.js";

const MEASURES = ["time", "losses", "reached"];

function oddsOf(members, scenario = {}, options = {}, rest = "") {
  const program = programOf(`affliction a {\n${members}\n}\n${rest}`);
  return odds({ affliction: program.find("lantern/a"), ...scenario }, options);
}

const near = (value) => expect.closeTo(value, 9);

test.each([
  [{ count: 3, sides: 6, keep: 0 }, 10, 27 / 216],
  [{ count: 2, sides: 20, keep: 1 }, 20, 39 / 400],
  [{ count: 2, sides: 20, keep: -1 }, 20, 1 / 400],
  [{ count: 4, sides: 6, keep: 3 }, 18, 21 / 1296],
  [{ count: 1, sides: 7, keep: 0, from: 2 }, 8, 1 / 7],
])("%j shows %i", (dice, shown, chance) => {
  const { totals, chances } = distributionOf(dice);
  expect([chances[totals.indexOf(shown)], total(chances)]).toEqual([near(chance), near(1)]);
});

describe("the outcome", () => {
  const daily = "cycle 1 day { match d6 { 1: die; 2, 3: recover } }";

  test("of a loop", () => {
    expect(oddsOf(daily)).toMatchObject({
      method: "exact",
      states: 2,
      outcomes: { dead: near(1 / 3), recovered: near(2 / 3) },
    });
  });

  test("is ongoing when time runs out, and the last instant counts", () => {
    expect(oddsOf(daily, { horizon: 2 * DAY }).outcomes).toEqual({
      ongoing: near(1 / 4),
      dead: near(1 / 4),
      recovered: near(1 / 2),
    });
  });

  test("counts death by what is inflicted, even after recovery", () => {
    const shock = "affliction shock { after 1 hour { if chance(50%) { die }; recover } }";
    const found = oddsOf(
      "on onset { if chance(20%) { inflict shock }; recover }",
      {},
      { measures: ["time"] },
      shock,
    );
    expect(found.time.endings).toEqual([
      { seconds: 0, outcome: "recovered", chance: near(0.9) },
      { seconds: HOUR, outcome: "dead", chance: near(0.1) },
    ]);
  });

  test("follows a treatment only if it is given", () => {
    const members = `var kept = d100 + d100 + d100
      ${daily}
      treatment cure { if kept > 3 { recover } }`;
    expect(oddsOf(members).states).toBe(2);
    const schedule = [{ type: "treat", name: "cure", at: DAY }];
    const cheaper = members.replace("d100 + d100 + d100", "d6");
    // A sixth die on the first day; of the half still sick, half are not cured, and a third of those die.
    expect(oddsOf(cheaper, { schedule }).outcomes.dead).toEqual(near(1 / 6 + 1 / 12));
  });

  test("reads a check's number where it is read", () => {
    expect(
      oddsOf("resist Grit\non onset { if resist.natural == 12 { die }; recover }").outcomes.dead,
    ).toEqual(near(25 / 216));
  });

  test("merges the repetitions of a loop", () => {
    const members =
      "on onset { let hits = 0; repeat 40 { if chance(50%) { hits += 1 } }; if hits > 20 { die }; recover }";
    // Half of what is left once exactly 20 of 40 is taken out.
    expect(oddsOf(members).outcomes.dead).toEqual(near((1 - 137846528820 / 2 ** 40) / 2));
  });

  test("follows a clock that a condition reads, though the block that tests it is idle", () => {
    expect(
      oddsOf('duration 1d2 days\ncycle 36 hours { note "Tick." }\nwhen elapsed > 1 day { die }')
        .outcomes.dead,
    ).toEqual(near(1 / 2));
  });

  test("is simulated past the budget, and says why", () => {
    const found = oddsOf("on onset { if 900d900 > 405450 { die }; recover }", {}, { courses: 400 });
    expect(found).toMatchObject({
      method: "simulated",
      courses: 400,
      reason: "900d900 has too many results to list",
    });
    expect(found.margin).toBeCloseTo(0.049, 3);
  });
});

describe("the other measures", () => {
  test("see a loss that is healed within the step", () => {
    const members = `on onset { damage 1d2 Life; if chance(25%) { damage 1 Grit permanently; goto bad } }
      on recovery { heal 2 Life }
      stage mild { recover }
      stage bad { effect feverish; after 1 hour { recover } }`;
    const { losses, reached } = oddsOf(members, {}, { measures: MEASURES });
    expect(losses.worst.Life).toEqual([
      { points: 1, chance: near(0.5) },
      { points: 2, chance: near(0.5) },
    ]);
    expect(losses.permanent).toEqual({
      Grit: [
        { points: 0, chance: near(0.75) },
        { points: 1, chance: near(0.25) },
      ],
    });
    expect(reached).toMatchObject({
      stages: { mild: near(0.75), bad: near(0.25) },
      conditions: { feverish: near(0.25) },
    });
  });

  test.each(["marsh_fever", "adder_venom", "grey_rot"])("agree with simulation for %s", (id) => {
    const courses = 5000;
    const scenario = { affliction: programOf("").find(`lantern/${id}`) };
    const [exact, simulated] = [undefined, courses].map((simulate) =>
      odds(scenario, { measures: MEASURES, simulate }),
    );
    const byPoints = (spread) =>
      Object.fromEntries(spread.map(({ points, chance }) => [points, chance]));
    const endedBy = ({ time }, limit) =>
      total(time.endings.filter(({ seconds }) => seconds <= limit).map(({ chance }) => chance));
    expect(
      MEASURES.map((measure) => [exact[measure].method, simulated[measure].method].join()),
    ).toEqual(Array(3).fill("exact,simulated"));
    for (const stat in exact.losses.worst)
      expectAgreement(
        byPoints(exact.losses.worst[stat]),
        byPoints(simulated.losses.worst[stat]),
        courses,
      );
    for (const part of ["stages", "conditions"])
      expectAgreement(exact.reached[part], simulated.reached[part], courses);
    for (const limit of [3 * HOUR, 3 * DAY, 7 * DAY])
      expectNear(endedBy(exact, limit), endedBy(simulated, limit), courses, "ended");
  });
});
