// Generic traversal of the checked program.
import type { Member } from "./definitions.js";
import type { Expression } from "./expressions.js";
import type { Block, Statement } from "./statements.js";

const NONE: readonly never[] = [];

function present<T>(...items: (T | undefined)[]): T[] {
  return items.filter((item) => item !== undefined);
}

/** The expressions directly inside one, in the order they are worked out. */
export function operandsOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case "dice":
      return [node.count, node.sides];
    case "check":
      return node.operands;
    case "call":
    case "function":
      return node.args;
    case "unit":
    case "percent":
    case "negate":
    case "not":
    case "is":
    case "latest":
      return [node.value];
    case "arithmetic":
    case "compare":
    case "logic":
      return [node.left, node.right];
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "contains":
      return [node.item, node.list];
    case "list":
      return node.items;
    case "item":
      return [node.list, node.place];
    case "text":
      return node.parts.filter((part) => typeof part !== "string");
    case "stat":
      return [node.stat];
    case "roll-part":
      return [node.roll];
    case "ask":
      return [node.question, node.otherwise];
    case "noted":
      return [node.text];
    case "odds":
      return node.given.map(({ value }) => value);
    default:
      return NONE;
  }
}

/** The expressions that a statement works out itself; an assignment's target is not one. */
export function expressionsOf(node: Statement): readonly Expression[] {
  switch (node.kind) {
    case "damage":
    case "heal":
    case "prevent":
      return node.over ? [node.stats, node.amount, node.over] : [node.stats, node.amount];
    case "roll":
      return [node.roll];
    case "match":
    case "let":
    case "result":
    case "wait":
    case "expect":
      return [node.value];
    case "gain":
    case "lose":
      return present(node.value, node.lasting);
    case "immune":
      return present(node.lasting);
    case "if":
      return [node.condition];
    case "count":
      return [node.first, node.last];
    case "for":
      return [node.list];
    case "assign":
      return present(node.place, node.value);
    case "note":
      return [node.text];
    case "report":
    case "inflict":
    case "expose":
    case "subject":
    case "healer":
    case "set":
    case "treat":
      return node.given.map(({ value }) => value);
    case "run":
      return [node.call];
    case "goto":
      return [node.stage];
    case "rolls":
    case "answers":
      return node.values;
    default:
      return NONE;
  }
}

export function blocksOf(node: Statement): readonly Block[] {
  switch (node.kind) {
    case "roll":
      return node.arms.map(({ body }) => body);
    case "match":
      return node.rows.map(({ body }) => body);
    case "if":
      return [node.body, node.otherwise];
    case "count":
    case "for":
    case "in-each":
      return [node.body];
    default:
      return NONE;
  }
}

/** Whether the expression, or any inside it, passes the test. Rules are not entered. */
export function someExpression(node: Expression, test: (node: Expression) => boolean): boolean {
  return test(node) || operandsOf(node).some((operand) => someExpression(operand, test));
}

export function eachExpression(node: Expression, visit: (node: Expression) => void): void {
  visit(node);
  for (const operand of operandsOf(node)) eachExpression(operand, visit);
}

export function eachStatement(block: Block, visit: (node: Statement) => void): void {
  for (const statement of block) {
    visit(statement);
    for (const inner of blocksOf(statement)) eachStatement(inner, visit);
  }
}

/** Every member in source order, a nested one where it is written. */
export function eachMember(members: readonly Member[], visit: (member: Member) => void): void {
  for (const member of members) {
    visit(member);
    if ("members" in member) eachMember(member.members, visit);
  }
}
