import { LIMITS } from "../../diagnostics/limits.js";
import { tooManyRepeats } from "../../diagnostics/messages/lints.js";
import { rangeOf } from "../ranges.js";
import type { Survey } from "./survey.js";

export function longRepeats(survey: Survey): void {
  for (const node of survey.statements) {
    if (node.kind !== "count") continue;
    const fewest = Math.floor(rangeOf(node.last).low - rangeOf(node.first).high) + 1;
    const at = fewest > LIMITS.repeats && survey.blame(node.last);
    if (at) survey.report(tooManyRepeats(at, { limit: LIMITS.repeats }));
  }
}
