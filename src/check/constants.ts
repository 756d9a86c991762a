import type { Constant, Expression } from "./program/index.js";

/** Drops the noise of binary fractions, so that `7% * 100` is 7. */
function tidy(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(15));
}

const OPERATORS = {
  "+": (left: number, right: number): number => left + right,
  "-": (left: number, right: number): number => left - right,
  "*": (left: number, right: number): number => left * right,
  "/": (left: number, right: number): number => (right === 0 ? 0 : left / right),
};

function foldNumber(node: Expression, change: (value: number) => number): number | undefined {
  const value = constantOf(node);
  return typeof value === "number" ? tidy(change(value)) : undefined;
}

function foldArithmetic(node: Extract<Expression, { kind: "arithmetic" }>): Constant | undefined {
  const right = constantOf(node.right);
  if (typeof right !== "number") return undefined;
  const apply = OPERATORS[node.operator];
  if (node.type.kind !== "choice") return foldNumber(node.left, (left) => apply(left, right));
  const left = constantOf(node.left);
  if (typeof left !== "string") return undefined;
  const { values } = node.type;
  const place = apply(values.indexOf(left), Math.trunc(right));
  return values[Math.max(0, Math.min(values.length - 1, place))];
}

/** The value of an expression made only of literals, units, percentages, arithmetic and lists. */
export function constantOf(node: Expression): Constant | undefined {
  switch (node.kind) {
    case "literal":
      return node.value;
    case "stage":
      return node.place;
    case "unit":
      return foldNumber(node.value, (value) => value * node.seconds);
    case "percent":
      return foldNumber(node.value, (value) => value / 100);
    case "negate":
      return foldNumber(node.value, (value) => -value);
    case "arithmetic":
      return foldArithmetic(node);
    case "text":
      return node.parts.every((part) => typeof part === "string") ? node.parts.join("") : undefined;
    case "list": {
      const items = node.items.map(constantOf);
      return items.every((item) => item !== undefined) ? items : undefined;
    }
    default:
      return undefined;
  }
}
