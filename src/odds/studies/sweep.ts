import { MaladyError } from "../../runtime/errors.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { SweepPlan } from "../plans.js";
import type { Setting, Sweep } from "../result.js";
import type { Sources } from "../sources.js";
import { describeSetting, dialNamed, gridOf, turned, variedOf, type Dial } from "./dials.js";
import type { Study } from "./study.js";

const MOST_VALUES = 201;

function valuesOf(dial: Dial, plan: SweepPlan): readonly Setting[] {
  if (plan.values?.length) return plan.values;
  if (dial.choices) return dial.choices;
  const { size, at } = gridOf(dial, plan);
  if (size > MOST_VALUES) {
    const problem = `That is ${size} values of ${dial.name}, and a sweep takes ${MOST_VALUES} at most.`;
    throw new MaladyError("invalid", `${problem} Give a shorter range or a longer step.`);
  }
  return Array.from({ length: size }, (_, place) => at(place));
}

export function* rowAt(
  sources: Sources,
  scenario: Scenario,
  dial: Dial,
  value: Setting,
): Study<Sweep["rows"][number]> {
  const label = `${dial.name} ${describeSetting(dial, value)}`;
  return { value, odds: yield { scenario: turned(sources, scenario, dial, value), label } };
}

export function* sweep(sources: Sources, scenario: Scenario, plan: SweepPlan): Study<Sweep> {
  const dial = dialNamed(scenario, plan.vary);
  const rows = [];
  for (const value of valuesOf(dial, plan)) rows.push(yield* rowAt(sources, scenario, dial, value));
  return { varied: variedOf(dial), rows };
}
