// What each input of a template stands for in one affliction.
import type * as Syntax from "../../../grammar/syntax.js";
import { LIMITS } from "../../diagnostics/limits.js";
import { invalidDefinition, tooComplex } from "../../diagnostics/messages/structure.js";
import { missingType } from "../../diagnostics/messages/types.js";
import { textOf } from "../../diagnostics/source.js";
import { constantOf } from "../constants.js";
import { altered, Slot, Traits, type Binding, type Environment } from "../environment.js";
import { expect, inferValue, requireConstant } from "../expressions/infer.js";
import { findInput } from "../lookup.js";
import { declare, fail } from "../mistakes.js";
import type { Expression, Type, Variable } from "../program/index.js";
import { CONDITION, invalid, NUMBER, sameType, STATS } from "../types.js";
import { uniqueKey } from "./declarations.js";
import { checkBetween, resolveType } from "./inputs.js";
import type { Laid } from "./layers.js";

function inputType(env: Environment, input: Syntax.Input, fallback: Expression | undefined): Type {
  const { type } = input;
  if (!type) return (fallback ?? fail(env, missingType(input.name, "input"))).type;
  if (type.name.text === "dice") return NUMBER;
  return type.name.text === "condition" ? CONDITION : resolveType(env, type);
}

/** An input that is only passed along reads as it was first written. */
function writtenAs(env: Environment, node: Syntax.Expression): string {
  const passed = node.kind === "name" ? findInput(env, node.text)?.get()?.written : undefined;
  return passed ?? textOf(node).replace(/\s+/g, " ");
}

function isName(type: Type): boolean {
  return type.kind === "condition" || type.kind === "stat" || sameType(type, STATS);
}

/** Keeps a value that is worked out once a case, at the given place among the case's variables. */
function asVariable(
  env: Environment,
  input: Syntax.Input,
  binding: Binding,
  order: number,
  between: Variable["between"],
): Binding {
  const name = input.name.text;
  const { type, at } = binding.value;
  const key = uniqueKey(env, `${env.layer?.syntax.name.text}.${name}`);
  const variable: Variable = {
    kind: "variable",
    role: "argument",
    owner: "case",
    name,
    key,
    type,
    doc: input.doc,
    at: input.name,
    initial: binding.value,
    between,
    read: false,
  };
  const traits = new Traits();
  traits.uses = new Set([{ name, at, scope: env.scope, order }]);
  return { ...binding, value: { kind: "variable", type, at, variable }, traits, variable };
}

function bind({ env, offers, isOpen, layer }: Laid, input: Syntax.Input, order: number): Binding {
  const name = input.name.text;
  const offer = offers.get(name);
  const isDice = input.type?.name.text === "dice";
  const moment = { scope: env.scope, order };
  const inferred =
    input.type || !input.value
      ? undefined
      : inferValue(altered(env, { traits: new Traits() }), input.value);
  const type = inputType(env, input, inferred);
  env.reporter.refer(input.name, input.name, "input", type);
  if (offer?.written.name) env.reporter.refer(offer.written.name, input.name, "input", type);
  if (!input.value && layer.syntax.kind === "affliction")
    fail(env, invalidDefinition(input.name, "default"));

  const isRolledEachTime = isDice || type.kind === "duration";
  const traits = new Traits();
  const giver = altered(env, {
    traits,
    layer: offer?.giver ?? layer,
    receiver: offer?.receiver,
    moment: isRolledEachTime ? undefined : moment,
  });
  const node = offer?.written.value ?? input.value;
  let value = node ? expect(giver, node, type) : invalid(input);
  const between = checkBetween(env, input, type, value);
  if (isOpen && !offer) {
    const open = Object.assign(new Traits(), { rolls: isDice });
    return {
      value: { kind: "unknown", type, at: input.name, name, rolls: isDice },
      traits: open,
      written: name,
      givenAt: undefined,
    };
  }
  if (node && traits.size > LIMITS.argumentParts) {
    value = fail(env, tooComplex(node, "argumentParts"));
    traits.size = 0;
  }
  if (
    node &&
    isName(type) &&
    requireConstant(env, value, node) === undefined &&
    value.kind !== "unknown"
  ) {
    value = { kind: "unknown", type, at: node, name, rolls: false };
  }
  const binding = {
    value,
    traits,
    written: node ? writtenAs(giver, node) : name,
    givenAt: offer && !isDice ? node : undefined,
  };
  const isInlined =
    isRolledEachTime ||
    value.kind === "invalid" ||
    (value.kind === "unknown" && !value.rolls) ||
    constantOf(value) !== undefined;
  return isInlined ? binding : asVariable(env, input, binding, order, between);
}

/** `order` is the input's place among the values that a case sets. */
export function declareInput(
  laid: Laid,
  input: Syntax.Input,
  order: number,
): Slot<Binding> | undefined {
  const { layer, env } = laid;
  const slot = new Slot(input.name, layer, () => bind(laid, input, order));
  return declare(env.reporter, layer.inputs, input.name, slot) ? slot : undefined;
}
