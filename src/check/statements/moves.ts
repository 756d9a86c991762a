// `goto`, `recover`, `end` and `die`, and running a rule, which can do any of them.
import type * as Syntax from "../../../grammar/syntax.js";
import type { Span } from "../../diagnostics/source.js";
import type { Environment } from "../environment.js";
import { callRule, reportUnknownRule } from "../expressions/calls.js";
import { expect } from "../expressions/infer.js";
import { findRule, resolveValue } from "../lookup.js";
import { keywordOf, reportMisplaced } from "../mistakes.js";
import type { Statement } from "../program/index.js";
import { STAGE } from "../types.js";
import { requireCase } from "./actions.js";

/** A misspelling of one of these parses as the name of a rule. */
const LONE_KEYWORDS = ["recover", "die", "revive", "immune"];

function allowsEnding(env: Environment, at: Span, word: string): boolean {
  env.traits.ends = true;
  if (env.trigger !== "recovery" && env.trigger !== "end") return true;
  reportMisplaced(env, at, word, "closing");
  return false;
}

function canChangeStage({ entry, visiting }: Environment): boolean {
  if (!entry) return false;
  // A template may leave its stages to what is built on it.
  return entry.syntax.kind === "template" ? !visiting : entry.stages.size > 0 || entry.incomplete;
}

export function checkMove(
  env: Environment,
  node: Syntax.Valued | Syntax.Named | Syntax.Bare,
): Statement | undefined {
  env.traits.moves = true;
  if (node.kind === "die") return { kind: "die", at: node };
  const keyword = keywordOf(node);
  const isAllowed = requireCase(env, keyword, node.kind) && allowsEnding(env, keyword, node.kind);
  if ("value" in node) {
    if (!isAllowed) return undefined;
    if (canChangeStage(env))
      return { kind: "goto", at: node, stage: expect(env, node.value, STAGE) };
    if (!env.game.session.excuses("stage")) reportMisplaced(env, keyword, node.kind, "stages");
    return undefined;
  }
  if (!("name" in node)) return { kind: "end", at: node, outcome: "recovered" };
  const outcome = node.name.text;
  if (outcome === "ongoing") reportMisplaced(env, node.name, outcome, "ongoing");
  else resolveValue(env, node.name, env.game.system.outcomes);
  return outcome === "dead" ? { kind: "die", at: node } : { kind: "end", at: node, outcome };
}

export function checkRun(env: Environment, node: Syntax.Run): Statement | undefined {
  const { name, args } = node.rule.kind === "call" ? node.rule : { name: node.rule, args: [] };
  const slot = findRule(env, name.text, true);
  if (!slot) reportUnknownRule(env, name, LONE_KEYWORDS);
  const call = slot && callRule(env, slot, name, args, node);
  if (!call) return undefined;
  env.traits.moves ||= call.rule.moves;
  if (slot.get()?.traits.ends) allowsEnding(env, name, name.text);
  return { kind: "run", at: node, call };
}
