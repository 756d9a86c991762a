// The language's lists, choices and text, for generated code. Lists are never changed in place.
import { floor, tidy } from "./arithmetic.js";
import type { Roll, Value, Values } from "./definition.js";
import { overLimit } from "./errors.js";
import { LIMITS } from "./limits.js";

/** What reading a roll gives where none was made. */
export const NO_ROLL: Roll = { degree: "", natural: 0, target: 0, margin: 0 };

export type Widened<T> = T extends number
  ? number
  : T extends string
    ? string
    : T extends boolean
      ? boolean
      : T extends readonly (infer Item)[]
        ? readonly Widened<Item>[]
        : T;

/** Does nothing but tell TypeScript that other values of this kind will follow. */
export function variable<T>(first: T): Widened<T> {
  return first as Widened<T>;
}

export function same(left: Value, right: Value): boolean {
  if (typeof left === "number") return tidy(left) === tidy(right as number);
  return typeof left === "object" ? JSON.stringify(left) === JSON.stringify(right) : left === right;
}

/** A name such as `constructor` must not find what every object inherits. */
export function given(values: Values, name: string): Values[string] | undefined {
  return Object.hasOwn(values, name) ? values[name] : undefined;
}

export function among(value: Value, list: readonly Value[]): boolean {
  return list.some((other) => same(value, other));
}

function indexAt(list: readonly unknown[], place: number): number {
  return Math.max(1, Math.min(list.length, floor(place))) - 1;
}

/** `sample` only says what the list will hold. */
export function emptyList<T>(sample: T): Widened<T>[] {
  return [variable(sample)].slice(1);
}

export function item<T>(list: readonly T[], place: number, blank: T): T {
  return list[indexAt(list, place)] ?? blank;
}

export function withItem<T>(list: readonly T[], place: number, value: T): T[] {
  const index = indexAt(list, place);
  return list.map((old, at) => (at === index ? value : old));
}

export function append<T>(list: readonly T[], value: T): T[] {
  if (list.length >= LIMITS.listItems) throw overLimit(LIMITS.listItems, "items in a list");
  return [...list, value];
}

export function without<T extends Value>(list: readonly T[], value: T): T[] {
  const index = list.findIndex((other) => same(value, other));
  return list.filter((_, at) => at !== index);
}

export function sum(list: readonly number[]): number {
  return list.reduce((total, value) => total + value, 0);
}

export function least(list: readonly number[]): number {
  return list.length ? Math.min(...list) : 0;
}

export function greatest(list: readonly number[]): number {
  return list.length ? Math.max(...list) : 0;
}

/** A choice's place in its order, from 1. */
export function rank(order: readonly string[], value: string): number {
  return order.indexOf(value) + 1;
}

export function ranked(order: readonly string[], place: number): string {
  return item(order, place, "");
}

export function describe(value: Value): string {
  if (typeof value === "number") return String(Math.round(tidy(value) * 1e4) / 1e4);
  if (typeof value !== "object") return String(value);
  return "degree" in value ? value.degree : value.map(describe).join(", ");
}

export function text(...parts: Value[]): string {
  const joined = parts.map(describe).join("");
  if (joined.length > LIMITS.textLength) throw overLimit(LIMITS.textLength, "letters in a text");
  return joined;
}
