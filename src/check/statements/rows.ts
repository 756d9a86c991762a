// The arms of a `roll`, and the rows of a `match` or a table.
import type * as Syntax from "../../../grammar/syntax.js";
import { trimmed } from "../../../grammar/trimmed.js";
import { duplicateArm, unknownDegree } from "../../diagnostics/messages/names.js";
import { invalidValue } from "../../diagnostics/messages/types.js";
import { textOf, type Span } from "../../diagnostics/source.js";
import { newLocal, withLocals, type Environment } from "../environment.js";
import { degreeOf, reportMismatch, reportUnfit, settle } from "../expressions/coerce.js";
import { checkRoll, lineagesOf } from "../expressions/dice.js";
import { infer } from "../expressions/infer.js";
import { checkStage, stageNames } from "../expressions/names.js";
import { referToValue, resolveValue } from "../lookup.js";
import { fail, related, reportMiss, reportUnknown } from "../mistakes.js";
import type { Arm, Block, Expression, Key, Match, Row, Statement, Type } from "../program/index.js";
import { NUMBER, ROLL, STAGE, STAT } from "../types.js";
import { checkBlock } from "./blocks.js";

type Lineages = ReturnType<typeof lineagesOf>;

function claim(env: Environment, claimed: Map<string, Span>, key: Syntax.Name): void {
  const first = claimed.get(key.text);
  if (first) fail(env, duplicateArm(key, { name: key.text }, related("The other is here.", first)));
  else claimed.set(key.text, key);
}

function claimDegree(
  env: Environment,
  claimed: Map<string, Span>,
  key: Syntax.Name | Syntax.NumberKey,
  lineages: Lineages,
): void {
  if (key.kind === "name" && lineages.some((line) => line.includes(key.text))) {
    referToValue(env, key, env.game.system.degrees);
    claim(env, claimed, key);
  } else {
    const name: Syntax.Name = { ...key, kind: "name", text: textOf(key) };
    reportMiss(env, name, lineages.flat(), (found, extra) => unknownDegree(key, found, extra));
  }
}

/** `takers` has, for each lineage, the nearest of its degrees that any arm names. */
function checkArm(
  env: Environment,
  row: Syntax.Row<Syntax.Block>,
  lineages: Lineages,
  takers: readonly (string | undefined)[],
): Arm {
  const written: string[] = [];
  for (const key of row.keys) if (key.kind === "name") written.push(key.text);
  const degrees: string[] = [];
  for (let index = 0; index < lineages.length; index++) {
    if (written.includes(takers[index] ?? "")) degrees.push(lineages[index]![0]!);
  }
  const body = checkBlock(env, row.body.entries);
  return { at: row, written: trimmed(written), degrees: trimmed(degrees), body };
}

export function checkRollStatement(env: Environment, node: Syntax.Roll): Statement | undefined {
  const roll = checkRoll(env, node.roll);
  const local = newLocal("roll", ROLL, node.roll);
  const inner = withLocals(env, [local]);
  const lineages = roll ? lineagesOf(env.game, roll.check) : [];
  const claimed = new Map<string, Span>();
  const rows = node.arms.entries.filter((row) => row.kind === "row");
  for (const { keys } of roll ? rows : []) {
    for (const key of keys) claimDegree(env, claimed, key, lineages);
  }
  const takers = lineages.map((line) => line.find((degree) => claimed.has(degree)));
  const arms = trimmed(rows.map((row) => checkArm(inner, row, lineages, takers)));
  return roll && { kind: "roll", at: node, roll, local, arms };
}

function checkNameKey(env: Environment, key: Syntax.Name, type: Type): Key | undefined {
  const { text } = key;
  if (type.kind === "choice") return resolveValue(env, key, type) ? text : undefined;
  const stat = type.kind === "stat" && env.game.stats.get(text);
  if (stat) {
    env.reporter.refer(key, stat, "stat", STAT);
    return text;
  }
  if (type.kind === "truth" && (text === "true" || text === "false")) return text === "true";
  const stage = type.kind === "number" ? checkStage(env, key, false) : undefined;
  if (stage?.kind === "stage") return { low: stage.place, high: stage.place };
  if (type === STAGE) reportUnknown(env, key, "stage", stageNames(env));
  else if (type.kind === "stat") reportUnknown(env, key, "stat", env.game.stats.keys());
  else if (type.kind === "truth") reportUnknown(env, key, "key", ["true", "false", "otherwise"]);
  else reportUnknown(env, key, "key for a number", ["otherwise"]);
  return undefined;
}

function checkKey(
  env: Environment,
  key: Syntax.Name | Syntax.NumberKey,
  type: Type,
): Key | undefined {
  if (type.kind === "invalid") return undefined;
  if (key.kind === "name") return checkNameKey(env, key, type);
  if (type.kind !== "number") reportMismatch(env, key, NUMBER, type);
  else if (key.low > key.high) fail(env, invalidValue(key, "range"));
  else return { low: key.low, high: key.high };
  return undefined;
}

/** A stat is looked up by its name if the rows name stats, and otherwise by its value. */
function keyedValue(
  env: Environment,
  raw: Expression,
  at: Span,
  rows: readonly Syntax.Row<unknown>[],
): Expression {
  const namesStat = (key: Syntax.Name | Syntax.NumberKey): boolean =>
    key.kind === "name" && env.game.stats.has(key.text);
  if (raw.type.kind === "stat" && rows.some(({ keys }) => keys.some(namesStat))) return raw;
  const value = degreeOf(env, settle(env, raw));
  const { kind } = value.type;
  if (kind === "number" || kind === "choice" || kind === "truth") return value;
  return reportUnfit(env, at, value, "a number, a choice or something true or false");
}

export function checkRows<Body>(
  env: Environment,
  lookup: { at: Span; value: Expression; valueAt: Span; total: boolean },
  written: readonly Syntax.Row<Body>[],
  checkBody: (body: Body) => Block,
): Match {
  const value = keyedValue(env, lookup.value, lookup.valueAt, written);
  const { type } = value;
  const isOtherwise = (key: Syntax.Name | Syntax.NumberKey): key is Syntax.Name =>
    key.kind === "name" &&
    key.text === "otherwise" &&
    !(type.kind === "choice" && type.values.includes(key.text));
  const claimed = new Map<string, Span>();
  const rows: Row[] = [];
  let otherwise: Row | undefined;
  for (const row of written) {
    const catchAll = row.keys.find(isOtherwise);
    const keys = row.keys.flatMap((key) =>
      key === catchAll ? [] : (checkKey(env, key, type) ?? []),
    );
    const body = checkBody(row.body);
    if (catchAll) {
      claim(env, claimed, catchAll);
      otherwise ??= { at: row, keys: [], body };
    } else if (keys.length) rows.push({ at: row, keys, body });
  }
  if (otherwise) rows.push(otherwise);
  return { kind: "match", at: lookup.at, value, rows, total: lookup.total };
}

export function checkMatch(env: Environment, node: Syntax.Match): Statement {
  const lookup = { at: node, value: infer(env, node.value), valueAt: node.value, total: false };
  const rows = node.rows.entries.filter((row) => row.kind === "row");
  return checkRows(env, lookup, rows, (body) => checkBlock(env, body.entries));
}
