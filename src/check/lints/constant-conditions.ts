import { constantCondition } from "../../diagnostics/messages/lints.js";
import { rangeOf } from "../ranges.js";
import { certainValues } from "./assumptions.js";
import { type Survey, usesArgument } from "./survey.js";

export function constantConditions(survey: Survey): void {
  if (survey.guards.length === 0) return;
  const assume = certainValues(survey);
  for (const { condition, over } of survey.guards) {
    if (!survey.owns(over)) continue;
    const { low, high } = rangeOf(condition, assume);
    if (low === high && !usesArgument(condition, over)) {
      survey.report(constantCondition(condition.at, { result: low === 1 }));
    }
  }
}
