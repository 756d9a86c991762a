// The values that need no declaring.
import type { Name } from "../../../grammar/syntax.js";
import type { Home } from "../../diagnostics/messages/structure.js";
import type { Span } from "../../diagnostics/source.js";
import { FOREVER } from "../../runtime/time.js";
import { missingCase, type Environment } from "../environment.js";
import { reportMisplaced } from "../mistakes.js";
import type { BuiltInValue, Expression, Type } from "../program/index.js";
import { noteUse } from "../traits.js";
import { DURATION, invalid, literal, ROLL, STAGE, TRUTH } from "../types.js";

const LITERALS = new Map<string, [boolean | number, Type]>([
  ["true", [true, TRUTH]],
  ["false", [false, TRUTH]],
  ["forever", [FOREVER, DURATION]],
]);

const SUBJECT_VALUES = new Map<string, Type>([
  ["time_of_day", DURATION],
  ["since_death", DURATION],
  ["dead", TRUTH],
]);

export const CASE_VALUES = new Map<string, Type | "vectors" | "outcomes">([
  ["elapsed", DURATION],
  ["since_exposure", DURATION],
  ["remaining", DURATION],
  ["incubating", TRUTH],
  ["stage", STAGE],
  ["last_stage", STAGE],
  ["resist", ROLL],
  ["vector", "vectors"],
  ["outcome", "outcomes"],
]);

export const BUILT_IN_NAMES: ReadonlySet<string> = new Set([
  ...LITERALS.keys(),
  ...SUBJECT_VALUES.keys(),
  ...CASE_VALUES.keys(),
]);

/** Something read from a case: in a test, from the latest one. */
export function ofCase(env: Environment, value: Expression, word: string, at: Span): Expression {
  if (env.place === "test")
    return { kind: "latest", type: value.type, at: value.at, affliction: undefined, value };
  const home = missingCase(env);
  return home ? reportMisplaced(env, at, word, home) : value;
}

function homeOf(env: Environment, name: string): Home | undefined {
  const { entry, place, trigger } = env;
  if (name === "resist") {
    const resisting = place === "test" ? env.test?.exposed[0] : entry;
    // A template may leave `resist` to what is built on it, but only its own blocks can count on that.
    return resisting?.resist || (entry?.syntax.kind === "template" && !env.visiting)
      ? undefined
      : "resist";
  }
  const isEnding = trigger === "end" || trigger === "recovery" || env.results !== undefined;
  return name === "outcome" && place === "case" && !isEnding ? "ending" : undefined;
}

export function caseValue(env: Environment, name: Name): Expression | undefined {
  const found = CASE_VALUES.get(name.text);
  if (!found) return undefined;
  const type = typeof found === "string" ? env.game.system[found] : found;
  env.reporter.refer(name, undefined, "built-in", type);
  return { kind: "built-in", type, at: name, name: name.text as BuiltInValue };
}

export function checkBuiltIn(env: Environment, name: Name): Expression | undefined {
  const { text } = name;
  const fixed = LITERALS.get(text);
  if (fixed) return literal(fixed[0], fixed[1], name);
  const type = SUBJECT_VALUES.get(text);
  if (type) {
    if (env.place === "stat-default") return reportMisplaced(env, name, text, env.place);
    env.reporter.refer(name, undefined, "built-in", type);
    return { kind: "built-in", type, at: name, name: text as BuiltInValue };
  }
  const value = caseValue(env, name);
  if (!value) return undefined;
  const home = homeOf(env, text);
  if (home) return env.entry?.incomplete ? invalid(name) : reportMisplaced(env, name, text, home);
  const resist = text === "resist" && !env.visiting && env.entry?.resist;
  if (resist && !noteUse(env, resist, name)) return invalid(name);
  return ofCase(env, value, text, name);
}
