// Reads one value as it is typed on a command line or into a form.
import { parseExpression } from "../../grammar/parse.js";
import { gameOf } from "./definitions/systems.js";
import { environment } from "./environment.js";
import { expect, requireConstant } from "./expressions/infer.js";
import type { Constant, System, Type } from "./program/index.js";
import { Reporter } from "./workspace/session.js";
import { describeType } from "./types.js";

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

const EXAMPLES: Partial<Record<string, string>> = {
  number: "`12` or `2.5`",
  duration: "`30 days`",
  percentage: "`10%`",
  truth: "`true` or `false`",
  list: "`[a, b]`",
};

function unreadableValue(text: string, type: Type): string {
  const example = EXAMPLES[type.kind];
  return `${text ? `\`${text}\`` : "An empty value"} is not ${describeType(type)}${example ? `, such as ${example}` : ""}.`;
}

/** Malady prints `2 days 3 hours`, so that can be typed too, as can a bare `0`. */
function asWrittenTime(text: string): string {
  if (text.trim() === "0") return "0 seconds";
  return text.replace(/(?<=\d\s*(?![x×]\s)\p{L}+),?\s+(?=\d)/giu, " + ");
}

export function readConstant(
  text: string,
  type: Type,
  system: System,
): { value: Constant } | { problem: string } {
  const typed = type.kind === "duration" ? asWrittenTime(text.trim()) : text.trim();
  if (type.kind === "text") return { value: /^"(.*)"$/s.exec(typed)?.[1] ?? typed };
  const truth = type.kind === "truth" ? TRUTHS.get(typed.toLowerCase()) : undefined;
  if (truth !== undefined) return { value: truth };

  const isBareList = type.kind === "list" && !typed.startsWith("[") && !system.groups.has(typed);
  const file = { path: "value", text: isBareList ? `[${typed}]` : typed };
  const at = { file, start: 0, end: file.text.length };
  const { expression, diagnostics } = parseExpression(file);
  const game = gameOf(system);
  const isWord =
    expression?.kind === "name" &&
    type.kind !== "choice" &&
    type.kind !== "stat" &&
    type.kind !== "list";
  if (!game || !expression || diagnostics.length || (isWord && typed !== "forever")) {
    return { problem: unreadableValue(typed, type) };
  }
  const reporter = new Reporter(game.session, at);
  const env = environment(game, reporter, "system");
  const value = requireConstant(env, expect(env, expression, type), expression);
  const [mistake] = reporter.found;
  if (!mistake && value !== undefined) return { value };
  return { problem: mistake?.message ?? unreadableValue(typed, type) };
}
