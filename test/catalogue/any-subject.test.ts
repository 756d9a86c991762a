import { expect, test } from "vitest";
import { fullName } from "../../src/check/program/index.js";
import { load } from "../../src/emit/evaluate.js";
import { baseStats } from "../../src/runtime/base-stats.js";
import { YEAR } from "../../src/runtime/time.js";
import { play } from "../../src/scenario/play.js";
import { afflictionsOf, wholeCatalogue } from "../support.js";

const SEEDS = [1, 2, 3, 4];

function scaled(system, factor) {
  const bases = baseStats(load(system), {});
  return Object.fromEntries(
    system.stats.map(({ name }, index) => [name, Math.ceil(bases[index] * factor)]),
  );
}

test.each(afflictionsOf(wholeCatalogue()).map((affliction) => [fullName(affliction), affliction]))(
  "%s runs for the weak, the average and the strong, treated or not",
  (_, affliction) => {
    for (const factor of [0.3, 1, 1.8]) {
      for (const seed of SEEDS) {
        const treated = affliction.treatments.map(({ id }, index) => ({
          type: "treat",
          name: id,
          at: index * seed ** 6,
        }));
        const schedule =
          seed % 2 ? [] : [...treated, { type: "expose", affliction, at: seed * 30 }];
        const vector = affliction.vectors[seed % affliction.vectors.length];
        const scenario = {
          affliction,
          vector,
          schedule,
          stats: scaled(affliction.system, factor),
          horizon: YEAR / 2,
        };
        const { problem, stats } = play(scenario, { seed });
        expect(problem).toBeUndefined();
        expect(Object.values(stats).filter((value) => !Number.isInteger(value))).toEqual([]);
      }
    }
  },
);
