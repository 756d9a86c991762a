import { describe, expect, test } from "vitest";
import { check } from "../../src/check/index.js";
import { odds } from "../../src/odds/index.js";
import { bundledCatalogue } from "../../src/project/catalogue.js";

const catalogue = bundledCatalogue();

function afflictionIn(text, name) {
  const program = check([{ path: "trial.malady", text }], { catalogue });
  expect(program.diagnostics).toEqual([]);
  return program.find(name);
}

const DEGREES = ["critical failure", "failure", "success", "critical success"];

/** The degree that each face of the die gives. */
function facesOf(bonus, dc) {
  return Array.from({ length: 20 }, (_, index) => {
    const face = index + 1;
    const byTotal = [dc - 9, dc, dc + 10].filter((least) => face + bonus >= least).length;
    const byDie = Number(face === 20) - Number(face === 1);
    return DEGREES[Math.max(0, Math.min(3, byTotal + byDie))];
  });
}

/** The next stage, and whether one success stands toward the two that virulence asks for. */
function afterSave(stage, oneSuccess, degree, virulent) {
  if (degree === "critical failure") return [stage + 2, false];
  if (degree === "failure") return [stage + 1, false];
  if (degree === "critical success") return [stage - (virulent ? 1 : 2), false];
  return virulent && !oneSuccess ? [stage, true] : [stage - 1, false];
}

/** The rule as a Markov chain over stages of one round each, of which the fourth is death. */
function markovChain({ bonus, dc, virulent, rounds }) {
  const faces = facesOf(bonus, dc);
  const outcomes = { resisted: 0, recovered: 0, dead: 0 };
  let states = new Map();
  const arrive = (stage, oneSuccess, chance) => {
    const key = JSON.stringify([stage, oneSuccess]);
    if (stage < 1) outcomes.recovered += chance;
    else if (stage >= 4) outcomes.dead += chance;
    else states.set(key, (states.get(key) ?? 0) + chance);
  };
  for (const degree of faces) {
    if (degree.endsWith("success")) outcomes.resisted += 1 / 20;
    else arrive(degree === "failure" ? 1 : 2, false, 1 / 20);
  }
  // The last round ends with the maximum duration, and has no save.
  for (let round = 1; round < rounds; round++) {
    const before = states;
    states = new Map();
    for (const [key, chance] of before) {
      const [stage, oneSuccess] = JSON.parse(key);
      for (const degree of faces)
        arrive(...afterSave(stage, oneSuccess, degree, virulent), chance / 20);
    }
  }
  for (const chance of states.values()) outcomes.recovered += chance;
  return outcomes;
}

describe.each([
  { bonus: 8, dc: 17, virulent: false, rounds: 6 },
  { bonus: 8, dc: 17, virulent: true, rounds: 6 },
  { bonus: 3, dc: 22, virulent: false, rounds: 3 },
  { bonus: 12, dc: 16, virulent: true, rounds: 40 },
])(
  "a Pathfinder poison: +$bonus against DC $dc for $rounds rounds, virulent $virulent",
  (trial) => {
    const source = `use pf2e
    affliction trial is poison(DC: ${trial.dc}, virulent: ${trial.virulent}) {
      onset 1 minute
      duration ${trial.rounds} rounds
      stage 1 lasts 1 round { effect enfeebled 1 }
      stage 2 lasts 1 round { effect enfeebled 2 }
      stage 3 lasts 1 round { effect paralyzed }
      stage 4 { die }
    }`;
    const scenario = () => ({
      affliction: afflictionIn(source, "pf2e/trial"),
      stats: { Fortitude: trial.bonus },
    });
    const expected = Object.entries(markovChain(trial));

    test("simulation agrees with the Markov chain", () => {
      const courses = 4_000;
      const { outcomes } = odds(scenario(), { simulate: courses, seed: 1 });
      for (const [outcome, chance] of expected) {
        const standardError = Math.sqrt((chance * (1 - chance)) / courses);
        expect(Math.abs(outcomes[outcome] - chance), outcome).toBeLessThan(4 * standardError);
      }
    });

    test("exact odds equal it", () => {
      const { outcomes } = odds(scenario());
      for (const [outcome, chance] of expected)
        expect(outcomes[outcome], outcome).toBeCloseTo(chance, 8);
    });
  },
);

test.each([
  [false, false, 0.5],
  [true, false, 0.75],
  [false, true, 0.25],
  [true, true, 0.5],
])(
  "an even fifth edition save, with advantage %s and disadvantage %s",
  (advantage, disadvantage, chance) => {
    const { outcomes } = odds({
      affliction: afflictionIn("use dnd5e", "dnd5e/truth_serum"),
      stats: { CON: 10 },
      with: { advantage, disadvantage },
    });
    expect(outcomes.resisted).toBeCloseTo(chance, 9);
  },
);
