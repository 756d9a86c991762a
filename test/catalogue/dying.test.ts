import { expect, test } from "vitest";
import { check } from "../../src/check/index.js";
import { odds } from "../../src/odds/index.js";
import { bundledCatalogue } from "../../src/project/catalogue.js";

const catalogue = bundledCatalogue();

/** The chance of death from a case that is over a second after it takes `points` Hit Points. */
function deathChance(system, points) {
  const text = `use ${system}
    affliction blow { duration 1 second; on onset { damage ${points} HP } }`;
  const program = check([{ path: "blow.malady", text }], { catalogue });
  return odds({ affliction: program.find(`${system}/blow`) }).outcomes.dead;
}

/** `next` lists where each equally likely roll leads, as a state or a final 0 or 1. */
function absorbed(state, next, rounds = 80, known = new Map()) {
  if (typeof state === "number") return state;
  if (rounds === 0) return 0;
  const key = `${state}/${rounds}`;
  if (!known.has(key)) {
    const chances = Array.from({ length: 20 }, (_, face) =>
      absorbed(next(state, face + 1), next, rounds - 1, known),
    );
    known.set(key, chances.reduce((sum, chance) => sum + chance) / 20);
  }
  return known.get(key);
}

test("Pathfinder's recovery checks count against a case that has run out", () => {
  const next = ([dying], face) => {
    const byTotal = [dying + 1, dying + 10, dying + 20].filter((least) => face >= least).length;
    const degree = Math.max(0, Math.min(3, byTotal + Number(face === 20) - Number(face === 1)));
    const value = dying + [2, 1, -1, -2][degree];
    return value >= 4 ? 1 : value <= 0 ? 0 : [value];
  };
  expect(deathChance("pf2e", 40)).toBeCloseTo(absorbed([1], next), 6);
});

test("so do the fifth edition's death saves", () => {
  const next = ([made, failed], face) => {
    if (face >= 10) return face === 20 || made === 2 ? 0 : [made + 1, failed];
    const failures = failed + (face === 1 ? 2 : 1);
    return failures >= 3 ? 1 : [made, failures];
  };
  expect(deathChance("dnd5e", 30)).toBeCloseTo(absorbed([0, 0], next), 6);
});

test("and so does bleeding from -1 to -10 in 3.5", () => {
  expect(deathChance("dnd35", 22)).toBeCloseTo(0.9 ** 9, 6);
});
