// Parameters and inputs as the fields of a form, and what is typed into them as values.
import { constantOf, readConstant } from "../../check/index.js";
import type { Constant, Input, Member, System, Type } from "../../check/program/index.js";
import { eachMember } from "../../check/program/walk.js";
import type { Value } from "../../runtime/definition.js";
import { describeDuration } from "../../runtime/time.js";
import { words } from "../../scenario/timeline.js";

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly label?: string;
  readonly doc?: string | undefined;
  readonly between?: readonly [number, number] | undefined;
  /** Its default as one would type it; empty if that is rolled or worked out. */
  readonly initial: string;
}

/** By name, only the fields that the user has changed. */
export type Typed = Readonly<Record<string, string>>;

export function written(value: Value | undefined, type: Type): string {
  if (type.kind === "list" && Array.isArray(value))
    return value.map((item) => written(item, type.item)).join(", ");
  if (typeof value !== "number") return String(value ?? "");
  if (type.kind === "duration") return describeDuration(value).replace(/ (?=\d)/g, " + ");
  return type.kind === "percentage" ? `${+(value * 100).toPrecision(12)}%` : String(value);
}

export function fieldsOfInputs(inputs: readonly Input[]): Field[] {
  return inputs.map(({ local: { name, type }, doc, between, fallback }) => ({
    name,
    type,
    doc,
    between,
    initial: written(fallback, type),
  }));
}

export function fieldsOfMembers(members: readonly Member[], only?: "circumstance"): Field[] {
  const fields: Field[] = [];
  eachMember(members, (member) => {
    if (member.kind !== "variable") return;
    const { name, type, doc, between, role } = member;
    if (role === "circumstance" || (role === "parameter" && !only))
      fields.push({ name, type, doc, between, initial: written(constantOf(member.initial), type) });
  });
  return fields;
}

export function readField(
  { name, label = words(name), type }: Pick<Field, "name" | "label" | "type">,
  text: string,
  system: System,
): Constant {
  if (type.kind === "choice" && type.values.includes(text)) return text;
  const read = readConstant(text, type, system);
  if ("problem" in read) throw new Error(`${label}: ${read.problem}`);
  return read.value;
}

/** Leaves out what is blank, and what was typed for a field that has since gone. */
export function readFields(
  fields: readonly Field[],
  typed: Typed,
  system: System,
): Record<string, Constant> {
  return Object.fromEntries(
    fields
      .filter(({ name }) => Object.hasOwn(typed, name) && typed[name]!.trim() !== "")
      .map((field) => [field.name, readField(field, typed[field.name]!, system)]),
  );
}

export function readDuration(name: string, text: string, system: System): number {
  const seconds = readField({ name, type: { kind: "duration" } }, text, system) as number;
  if (seconds < 0) throw new Error(`${name}: A time cannot be negative.`);
  return Math.ceil(seconds);
}
