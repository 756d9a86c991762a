// The language's arithmetic, for generated code.
import { FOREVER } from "./time.js";

/** Removes the dust of binary fractions, and keeps every number finite. */
export function tidy(value: number): number {
  // Adding zero turns -0 into 0.
  if ((value | 0) === value) return value + 0;
  if (!(Math.abs(value) < FOREVER)) return Math.sign(value) * FOREVER || 0;
  if (Number.isInteger(value)) return value;
  const near = Math.round(value * 1e6) / 1e6;
  return Math.abs(value - near) < 1e-10 + Math.abs(value) * 1e-15 ? near + 0 : value;
}

export function divide(dividend: number, divisor: number): number {
  return tidy(divisor) === 0 ? 0 : dividend / divisor;
}

export function floor(value: number): number {
  return (value | 0) === value ? value | 0 : Math.floor(tidy(value));
}

export function ceil(value: number): number {
  return Math.ceil(tidy(value)) + 0;
}

export function round(value: number): number {
  return Math.round(tidy(value)) + 0;
}

export function towardZero(value: number): number {
  return (value | 0) === value ? value | 0 : Math.trunc(tidy(value)) + 0;
}

export function wholeWait(seconds: number): number {
  return Math.max(0, (seconds | 0) === seconds ? seconds | 0 : ceil(seconds));
}
