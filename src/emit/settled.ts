// What a template's arguments settle once they are put in, so that no constant condition is printed.
import { constantOf } from "../check/constants.js";
import type { Expression } from "../check/program/index.js";
import { someExpression } from "../check/program/walk.js";
import { tidy } from "../runtime/arithmetic.js";
import { among, rank, same } from "../runtime/values.js";

type Of<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

/** Whether working it out could roll, ask or change anything. */
function leavesTrace(root: Expression): boolean {
  return someExpression(
    root,
    (node) =>
      ["dice", "range", "check", "call", "ask", "latest"].includes(node.kind) ||
      (node.kind === "function" && node.name === "chance"),
  );
}

function settledComparison({ operator, left, right }: Of<"compare">): boolean | undefined {
  const [a, b] = [constantOf(left), constantOf(right)];
  if (a === undefined || b === undefined) return undefined;
  if (operator === "==" || operator === "!=") return same(a, b) === (operator === "==");
  const { type } = left;
  const place = (value: unknown): number =>
    type.kind === "choice" ? rank(type.values, String(value)) : tidy(Number(value));
  const lead = place(a) - place(b);
  return { "<": lead < 0, "<=": lead <= 0, ">": lead > 0, ">=": lead >= 0 }[operator];
}

function settledLogic({ operator, left, right }: Of<"logic">): boolean | undefined {
  const decisive = operator === "or";
  const first = settledTruth(left);
  if (first !== undefined) return first === decisive ? first : settledTruth(right);
  return settledTruth(right) === decisive && !leavesTrace(left) ? decisive : undefined;
}

export function settledTruth(node: Expression): boolean | undefined {
  switch (node.kind) {
    case "literal":
      return typeof node.value === "boolean" ? node.value : undefined;
    case "not": {
      const inner = settledTruth(node.value);
      return inner === undefined ? undefined : !inner;
    }
    case "compare":
      return settledComparison(node);
    case "logic":
      return settledLogic(node);
    case "contains": {
      const [item, list] = [constantOf(node.item), constantOf(node.list)];
      return item !== undefined && Array.isArray(list) ? among(item, list) : undefined;
    }
    case "conditional": {
      const taken = settledBranch(node);
      return taken && settledTruth(taken);
    }
    default:
      return undefined;
  }
}

/** The one operand that it comes to, if the rest is settled. */
export function settledBranch(node: Of<"conditional" | "logic">): Expression | undefined {
  if (node.kind === "conditional") {
    const holds = settledTruth(node.condition);
    return holds === undefined ? undefined : holds ? node.whenTrue : node.whenFalse;
  }
  const idle = node.operator === "and";
  if (settledTruth(node.left) === idle) return node.right;
  return settledTruth(node.right) === idle ? node.left : undefined;
}
