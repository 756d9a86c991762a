// How deadly is it? Exact where the states fit the budget, and simulated where they do not.
import { expectWhole } from "../runtime/validate.js";
import { MaladyError } from "../runtime/errors.js";
import type { Scenario } from "../scenario/scenario.js";
import { exactOdds, type ExactOdds } from "./exact.js";
import type { Measure } from "./measures.js";
import type { Odds } from "./result.js";
import { oddsOfSample, sample, type Sample } from "./simulation.js";

export type { Measure };
export type { Ending, Method, Odds, Spread } from "./result.js";

export const DEFAULT_COURSES = 100_000;

export interface OddsOptions {
  /** What to find besides the outcome. */
  readonly measures?: readonly Measure[];
  /** Simulate this many courses, and do not try for exact odds. */
  readonly simulate?: number | undefined;
  /** How many courses to simulate if exact odds do not fit. */
  readonly courses?: number | undefined;
  readonly seed?: number | undefined;
}

/** The exact part of the odds, for a caller that simulates what is `missing` in its own way. */
export function exactPart(scenario: Scenario, { measures = [], simulate }: OddsOptions): ExactOdds {
  if (simulate === undefined) return exactOdds(scenario, measures);
  expectWhole("The number of courses", simulate);
  if (simulate < 1) throw new MaladyError("invalid", "Simulate at least one course.");
  return { odds: undefined, missing: measures, reason: "simulation was asked for" };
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
  return completed(scenario, exact, sample(scenario, courses, options.seed ?? 1, exact.missing));
}
