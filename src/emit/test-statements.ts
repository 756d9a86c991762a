// The statements that only a `test` has. `t` is the harness of `src/testing`.
import type { Expression, Statement, TestStatement } from "../check/program/index.js";
import { textOf } from "../diagnostics/source.js";
import { print, printGiven, printShown } from "./expressions.js";
import { quote } from "./identifiers.js";
import type { Printer } from "./printer.js";

/** The parts of an expectation whose values explain why it failed. */
function telling(node: Expression): Expression[] {
  if (node.kind === "not") return telling(node.value);
  if (node.kind === "logic") return [...telling(node.left), ...telling(node.right)];
  if (node.kind === "is") return [node.value];
  if (node.kind !== "compare") return [];
  return [node.left, node.right].filter(
    ({ kind }) => !["literal", "stage", "unit", "percent", "negate"].includes(kind),
  );
}

function printExpect(p: Printer, value: Expression): string {
  // Held in constants, since working one out twice would roll its dice twice.
  const parts =
    value.kind === "compare" ? telling(value).filter(({ kind }) => kind !== "latest") : [];
  return p.scoped(() => {
    const held = new Map<Expression, Expression>();
    const constants = parts.map((part) => {
      const local = { name: "found", type: part.type, at: part.at, read: true, reassigned: false };
      held.set(part, { kind: "local", local, type: part.type, at: part.at });
      const printed = print(p, part);
      return `const ${p.declare(local)} = ${printed};`;
    });
    const swap = (node: Expression): Expression => held.get(node) ?? node;
    const tested =
      value.kind === "compare"
        ? { ...value, left: swap(value.left), right: swap(value.right) }
        : value;
    const shown = telling(value).map(
      (part) => `[${quote(textOf(part.at))}, ${printShown(p, swap(part))}]`,
    );
    return `{ ${constants.join(" ")} t.expect(${print(p, tested)}, ${quote(textOf(value.at))}, () => [${shown.join(", ")}]); }`;
  });
}

export function printTestStatement(
  p: Printer,
  node: TestStatement | (Statement & { kind: "inflict" | "expose" }),
): string {
  switch (node.kind) {
    case "subject":
    case "healer":
    case "set":
      return `t.${node.kind}(${printGiven(p, node.given)});`;
    case "rolls":
    case "answers":
      return `t.${node.kind}([${node.values.map((value) => print(p, value)).join(", ")}]);`;
    case "wait":
      return `t.wait(${print(p, node.value)});`;
    case "expect":
      return printExpect(p, node.value);
    case "treat":
      return `t.treat(${quote(node.treatment)}, ${printGiven(p, node.given)});`;
    default: {
      const vector = node.vector === undefined ? "undefined" : quote(node.vector);
      return `t.expose(${p.refer(node.affliction)}, ${vector}, ${printGiven(p, node.given)});`;
    }
  }
}
