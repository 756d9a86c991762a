// A study asks for the odds of one scenario after another. Who answers is up to its caller, so the
// same study runs in one thread or on every core.
import type { Scenario } from "../../scenario/scenario.js";
import { odds, type Odds, type OddsOptions } from "../index.js";

export interface Question {
  readonly scenario: Scenario;
  /** Such as `CON 12`, for a progress display. */
  readonly label: string;
}

export type Study<Finding> = Generator<Question, Finding, Odds>;

export function conduct<Finding>(study: Study<Finding>, options: OddsOptions = {}): Finding {
  let step = study.next();
  while (!step.done) step = study.next(odds(step.value.scenario, options));
  return step.value;
}
