// How deadly is it? Exact where the states fit the budget, and simulated where they do not.
import { expectAmong, expectWhole } from "../runtime/validate.js";
import { MaladyError } from "../runtime/errors.js";
import type { Scenario } from "../scenario/scenario.js";
import { exactOdds, type ExactOdds } from "./exact.js";
import { ASKED_FOR, MEASURES, type Odds, type OddsOptions } from "./result.js";
import { oddsOfSample, sample, type Sample } from "./simulation.js";

export type { Measure, Odds, OddsOptions } from "./result.js";

export const DEFAULT_COURSES = 100_000;
export const DEFAULT_SEED = 1;

/** The exact part of the odds, for a caller that simulates what is `missing` in its own way. */
export function exactPart(scenario: Scenario, options: OddsOptions): ExactOdds {
  const { simulate, courses = DEFAULT_COURSES, seed = DEFAULT_SEED } = options;
  const measures = [...new Set(options.measures)];
  for (const measure of measures) expectAmong("measure", measure, MEASURES);
  expectWhole("The seed", seed);
  expectWhole("The number of courses", simulate ?? courses);
  if ((simulate ?? courses) < 1) throw new MaladyError("invalid", "Simulate at least one course.");
  if (simulate === undefined) return exactOdds(scenario, measures);
  return { odds: undefined, missing: measures, reason: ASKED_FOR };
}

/** `counts` were taken with the measures that the exact part is missing. */
export function completed(
  scenario: Scenario,
  { odds, missing, reason }: ExactOdds,
  counts: Sample,
): Odds {
  const simulated = oddsOfSample(scenario, counts, missing, reason!);
  const sections = Object.fromEntries(missing.map((measure) => [measure, simulated[measure]]));
  return odds ? { ...odds, ...sections } : simulated;
}

export function odds(scenario: Scenario, options: OddsOptions = {}): Odds {
  const exact = exactPart(scenario, options);
  if (exact.reason === undefined) return exact.odds!;
  const courses = options.simulate ?? options.courses ?? DEFAULT_COURSES;
  return completed(
    scenario,
    exact,
    sample(scenario, courses, options.seed ?? DEFAULT_SEED, exact.missing),
  );
}
