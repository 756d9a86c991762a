// Each treatment, and each remedy that applies, beside none.
import type { Treatment } from "../../check/program/index.js";
import type { Scenario, Scheduled } from "../../scenario/scenario.js";
import type { ComparePlan } from "../plans.js";
import { Cast } from "../relevance/cast.js";
import { sliceFor } from "../relevance/index.js";
import { expectNoErrors, expectTime, remediesOf } from "../resolving.js";
import type { Comparison } from "../result.js";
import type { Sources } from "../sources.js";
import { deliveries } from "./delivery.js";
import type { Study } from "./study.js";

function treated(scenario: Scenario, treatment: Treatment, at: Comparison["at"]): Scenario {
  const remedy = treatment.kind === "remedy" ? treatment : undefined;
  const action: Scheduled = { type: "treat", name: treatment.id, remedy, at: 0 };
  return at === "onset"
    ? { ...scenario, atOnset: action }
    : { ...scenario, schedule: [...(scenario.schedule ?? []), { ...action, at }] };
}

/** Whether anything that it does could change how or when the course ends. */
function bearsOn(scenario: Scenario, remedy: Treatment): boolean {
  const slice = sliceFor(new Cast(scenario), []);
  return remedy.body.some((statement) => slice.keeps(statement));
}

export function* compare(
  { program }: Sources,
  scenario: Scenario,
  { at = "onset" }: ComparePlan = {},
): Study<Comparison> {
  if (at !== "onset") expectTime("The time of treatment", at);
  const { treatments, system } = scenario.affliction;
  const remedies = remediesOf(program, system.id).filter(
    ({ id }) => !treatments.some((own) => own.id === id),
  );
  expectNoErrors(program);
  const untreated = yield { scenario, label: "no treatment" };
  const rows: Comparison["rows"][number][] = [];
  const leftOut: Comparison["leftOut"][number][] = [];
  for (const treatment of [...treatments, ...remedies]) {
    const { id: name, title, kind, inputs } = treatment;
    const trial = treated(scenario, treatment, at);
    if (kind === "remedy" && !bearsOn(trial, treatment)) continue;
    const needed = inputs.find(({ fallback }) => fallback === undefined);
    if (needed) {
      leftOut.push({ name, title, reason: `It needs a value for ${needed.local.name}.` });
      continue;
    }
    const found = deliveries(trial).at(-1)!;
    const delivery = { ...found, reason: found.reason?.replace(`${title}: `, "") };
    // A remedy that is never accepted is one for something else.
    if (kind === "remedy" && delivery.refused > 0 && delivery.refused + delivery.tooLate > 1 - 1e-9)
      leftOut.push({ name, title, reason: delivery.reason! });
    else rows.push({ name, title, kind, odds: yield { scenario: trial, label: title }, delivery });
  }
  return { at, untreated, rows, leftOut };
}
