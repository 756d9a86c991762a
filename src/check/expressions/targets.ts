// Names in places where only a stat or a condition can stand.
import type { Name } from "../../../grammar/syntax.js";
import { nearest } from "../../diagnostics/nearest.js";
import type { Environment } from "../environment.js";
import { boundNames, findRule, isBound } from "../lookup.js";
import { reportMisplaced, reportUnknown } from "../mistakes.js";
import type { Expression } from "../program/index.js";
import { describeType, sameType, STAT, STATS, TRUTH } from "../types.js";
import { reportUnfit } from "./coerce.js";
import { requireConstant } from "./infer.js";
import { checkBound, checkName, checkStatName, isOuterName } from "./names.js";

function holdsStats({ type }: Expression): boolean {
  return sameType(type, STAT) || sameType(type, STATS);
}

/** A stat, a group, or something that holds one or the other. */
export function checkStats(env: Environment, name: Name): Expression {
  const { game } = env;
  const bound = checkBound(env, name);
  if (bound && holdsStats(bound)) return bound;
  const isOtherValue = game.scope.variables.has(name.text) || findRule(env, name.text, false);
  const value =
    checkStatName(env, name) ?? bound ?? (isOtherValue ? checkName(env, name, STAT) : undefined);
  if (value) return holdsStats(value) ? value : reportUnfit(env, name, value, describeType(STAT));
  if (isOuterName(env, name.text)) return reportMisplaced(env, name, name.text, "outer");
  const holder = nearest(name.text, boundNames(env));
  return reportUnknown(env, name, "stat", [
    ...game.stats.keys(),
    ...game.groups.keys(),
    ...(holder ? [holder] : []),
  ]);
}

/** None, in a template checked by itself, if they are an input. */
export function checkFixedStats(env: Environment, name: Name): string[] {
  const stats = requireConstant(env, checkStats(env, name), name) ?? [];
  return Array.isArray(stats) ? stats.map(String) : [String(stats)];
}

/** In a template checked by itself, an input stands for itself. */
export function checkConditionName(env: Environment, name: Name): string {
  const { conditions } = env.game;
  const bound = isBound(env, name.text) ? checkBound(env, name) : undefined;
  if (bound?.type.kind === "condition")
    return bound.kind === "literal" ? String(bound.value) : name.text;
  const declared = conditions.get(name.text);
  if (declared) env.reporter.refer(name, declared, "condition", TRUTH);
  else if (bound) reportUnfit(env, name, bound, "the name of a condition");
  else if (isOuterName(env, name.text)) reportMisplaced(env, name, name.text, "outer");
  else reportUnknown(env, name, "condition", conditions.keys());
  return name.text;
}
