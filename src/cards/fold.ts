// Clears away what a template leaves behind once its arguments are in: `if false`, `+ 0`, `* 1`.
import { onlyDice } from "../check/lints/assumptions.js";
import type {
  Block,
  Call,
  Expression,
  Literal,
  Local,
  Match,
  Member,
  Row,
  Statement,
} from "../check/program/index.js";
import { operandsOf, someExpression } from "../check/program/walk.js";
import { clamp, exactly, keyRange, rangeOf, union } from "../check/ranges.js";

const constantLets = new WeakMap<Local, Expression>();

export function isLiteral(node: Expression | undefined, value: Literal["value"]): boolean {
  return node?.kind === "literal" && node.value === value;
}

function isConstant(node: Expression): boolean {
  if (node.kind === "literal" || node.kind === "stage") return true;
  return ["unit", "percent", "list"].includes(node.kind) && operandsOf(node).every(isConstant);
}

function isZero(node: Expression): boolean {
  return isConstant(node) && rangeOf(node).low === 0 && rangeOf(node).high === 0;
}

function literal({ type, at }: Expression, value: Literal["value"]): Literal {
  return { kind: "literal", type, at, value };
}

/** Of the nodes with a kind and a type, only a variable's declaration is not an expression. */
function isExpression(value: unknown): value is Expression {
  if (typeof value !== "object" || value === null) return false;
  return "kind" in value && "type" in value && !("role" in value);
}

/** A copy of a node, with each expression directly in it folded. */
function withFolded<Node extends object>(node: Node): Node {
  const fields = Object.entries(node).map(([key, value]: [string, unknown]) => [
    key,
    folded(value),
  ]);
  return Object.fromEntries(fields) as Node;
}

function folded(field: unknown): unknown {
  if (Array.isArray(field)) return field.map(folded);
  return isExpression(field) ? fold(field) : field;
}

export function fold(original: Expression): Expression {
  if (original.kind === "local") return constantLets.get(original.local) ?? original;
  if (original.kind === "variable") {
    const value =
      original.variable.role === "argument" ? fold(original.variable.initial) : original;
    return isConstant(value) ? value : original;
  }
  const node = withFolded(original);
  switch (node.kind) {
    case "conditional":
      if (node.condition.kind !== "literal") return node;
      return node.condition.value ? node.whenTrue : node.whenFalse;
    case "logic": {
      const decisive = node.operator === "or";
      if (node.left.kind === "literal")
        return node.left.value === decisive ? node.left : node.right;
      if (node.right.kind !== "literal") return node;
      if (node.right.value !== decisive) return node.left;
      return acts(node.left) ? node : node.right;
    }
    case "arithmetic":
      return evaluated(node) ?? simplified(node);
    case "compare":
      if (node.left.kind === "literal" && node.right.kind === "literal") {
        if (node.operator === "==") return literal(node, node.left.value === node.right.value);
        if (node.operator === "!=") return literal(node, node.left.value !== node.right.value);
      }
      return evaluated(node) ?? node;
    case "contains": {
      const { list, item } = node;
      if (list.kind !== "list") return node;
      if (list.items.length === 0) return literal(node, false);
      if (item.kind !== "literal" || !isConstant(list)) return node;
      return literal(
        node,
        list.items.some((each) => isLiteral(each, item.value)),
      );
    }
    case "item": {
      if (node.list.kind !== "list" || node.place.kind !== "literal") return node;
      const { items } = node.list;
      return (
        items[Math.max(1, Math.min(items.length, Math.floor(Number(node.place.value)))) - 1] ?? node
      );
    }
    case "call":
      return lookedUp(node) ?? aliased(node) ?? node;
    case "function":
      return evaluated(node) ?? withoutIdleLimit(node) ?? node;
    case "not":
    case "negate":
      return evaluated(node) ?? node;
    default:
      return node;
  }
}

function acts(node: Expression): boolean {
  return someExpression(node, (inner) => inner.kind === "call" && inner.rule.acts);
}

function evaluated(node: Expression): Expression | undefined {
  if (!operandsOf(node).every(isConstant)) return undefined;
  const { low, high } = rangeOf(node);
  if (low !== high) return undefined;
  if (node.type.kind === "truth") return literal(node, low === 1);
  if (node.type.kind === "choice") return literal(node, node.type.values[low]!);
  // A third reads better as a division than as its decimals.
  return Number.isInteger(low * 100) ? literal(node, low) : undefined;
}

/** `max(1, 1d6 + 1)` is just the dice. */
function withoutIdleLimit({
  name,
  args,
}: Extract<Expression, { kind: "function" }>): Expression | undefined {
  const limit = args.find(isConstant);
  const other = args.find((arg) => arg !== limit);
  if (args.length !== 2 || !limit || !other || !onlyDice(other)) return undefined;
  const { low, high } = rangeOf(other);
  return (name === "max" ? low >= rangeOf(limit).low : high <= rangeOf(limit).low)
    ? other
    : undefined;
}

function simplified(node: Extract<Expression, { kind: "arithmetic" }>): Expression {
  const { operator, left, right, type, at } = node;
  const keeps = (side: Expression): boolean => side.type.kind === type.kind;
  if (operator === "+" || operator === "-") {
    if (isZero(right) && keeps(left)) return left;
    if (isZero(left) && keeps(right)) {
      return operator === "+" ? right : { kind: "negate", type, at, value: right };
    }
    const flipped = operator === "+" ? "-" : "+";
    if (right.kind === "negate") return { ...node, operator: flipped, right: right.value };
    if (right.kind === "literal" && Number(right.value) < 0) {
      return { ...node, operator: flipped, right: literal(right, -Number(right.value)) };
    }
    return node;
  }
  if (isLiteral(right, 1) && keeps(left)) return left;
  if (operator === "*" && isLiteral(left, 1) && keeps(right)) return right;
  const nothing = isZero(left) || (operator === "*" && isZero(right));
  return nothing && !acts(node) ? literal(node, 0) : node;
}

/** The row that a constant picks; `null` if it picks none. */
function rowFor({ rows, total }: Match, value: Expression): Row | null | undefined {
  if (
    !isConstant(value) ||
    (value.kind === "literal" && ["text", "stat"].includes(value.type.kind))
  ) {
    return undefined;
  }
  const ranges = rows.map(({ keys }) => keys.map((key) => keyRange(key, value.type)));
  let wanted = exactly(Math.floor(rangeOf(value).low));
  if (total && ranges.every((row) => row.length > 0))
    wanted = clamp(wanted, ranges.flat().reduce(union));
  const index = ranges.findIndex(
    (row) =>
      row.length === 0 || row.some(({ low, high }) => low <= wanted.low && wanted.low <= high),
  );
  return rows[index] ?? null;
}

/** A lookup table asked a constant: the card gives the answer, rather than the whole table. */
function lookedUp({ rule, args }: Call): Expression | undefined {
  const [match] = rule.body;
  if (rule.kind !== "table" || rule.home === "system" || match?.kind !== "match") return undefined;
  if (match.value.kind !== "local" || match.value.local !== rule.inputs[0]?.local) return undefined;
  const [only, ...more] = rowFor(match, args[0]!)?.body ?? [];
  if (only?.kind !== "result" || more.length > 0) return undefined;
  return someExpression(only.value, ({ kind }) => kind === "local") ? undefined : fold(only.value);
}

/** All that an affliction's own rule comes to, if it has no inputs and nothing else to tell. */
function soleStatement({ rule }: Call): Statement | undefined {
  const { home, inputs, facts, replaces, body } = rule;
  if (home !== "case" || replaces || inputs.length + facts.rulings.length + facts.gaps.length > 0)
    return undefined;
  return body.length === 1 ? body[0] : undefined;
}

/** A rule that a template leaves for its heirs to fill in, and that only names something else. */
function aliased(call: Call): Expression | undefined {
  const only = soleStatement(call);
  if (only?.kind !== "result") return undefined;
  const value = fold(only.value);
  return isConstant(value) ||
    value.kind === "stat" ||
    (value.kind === "call" && value.args.length === 0)
    ? value
    : undefined;
}

export function foldBlock(block: Block): Block {
  const statements = block.flatMap(foldStatement);
  const last = statements.findIndex(({ kind }) => ["goto", "end", "die", "result"].includes(kind));
  return last < 0 ? statements : statements.slice(0, last + 1);
}

function withBody<Part extends { readonly body: Block }>(part: Part): Part {
  return { ...part, body: foldBlock(part.body) };
}

function foldStatement(original: Statement): Block {
  const node = withFolded(original);
  switch (node.kind) {
    case "if": {
      if (node.condition.kind === "literal") {
        return foldBlock(node.condition.value ? node.body : node.otherwise);
      }
      return [{ ...withBody(node), otherwise: foldBlock(node.otherwise) }];
    }
    case "match": {
      const row = rowFor(node, node.value);
      if (row !== undefined) return foldBlock(row?.body ?? []);
      return [{ ...node, rows: node.rows.map(withBody) }];
    }
    case "roll":
      return [{ ...node, arms: node.arms.map(withBody) }];
    case "count":
      if (!node.local && isLiteral(node.last, 1)) return foldBlock(node.body);
      return !node.local && isLiteral(node.last, 0) ? [] : [withBody(node)];
    case "for": {
      if (node.list.kind !== "list" || node.list.items.length > 1) return [withBody(node)];
      const [only] = node.list.items;
      if (!only) return [];
      return foldBlock([
        { kind: "let", at: node.at, local: node.local, value: only },
        ...node.body,
      ]);
    }
    case "in-each":
      return [withBody(node)];
    case "let":
      if (node.local.reassigned || !isConstant(node.value)) return [node];
      constantLets.set(node.local, node.value);
      return [];
    case "damage":
    case "heal":
    case "prevent": {
      const noStats = node.stats.kind === "list" && node.stats.items.length === 0;
      if (noStats || isZero(node.amount)) return [];
      return [node.over && isZero(node.over) ? { ...node, over: undefined } : node];
    }
    case "assign": {
      const adds = node.operator !== "=" && (node.place || node.target.type.kind !== "list");
      return adds && isZero(node.value) ? [] : [node];
    }
    case "report":
    case "inflict":
      return [{ ...node, given: node.given.map(withFolded) }];
    case "run": {
      // Its call is a step, and must not be folded as a value.
      const { call } = original as typeof node;
      const only = soleStatement(call);
      const plain = only?.kind === "die" || only?.kind === "end";
      return plain ? [only] : [{ ...node, call: withFolded(call) }];
    }
    default:
      return [node];
  }
}

export function foldMembers(members: readonly Member[]): readonly Member[] {
  return members.flatMap((original): readonly Member[] => {
    // Expressions know a variable by its identity.
    if (original.kind === "variable") return [original];
    const member = withFolded(original);
    if ("condition" in member && typeof member.condition !== "string") {
      if (isLiteral(member.condition, false)) return [];
      const plain = member.kind === "while" && member.members.every(({ kind }) => kind !== "on");
      if (plain && isLiteral(member.condition, true)) return foldMembers(member.members);
    }
    if ("stats" in member && member.stats.length === 0) return [];
    if (member.kind === "add" && isZero(member.amount)) return [];
    if (member.kind === "multiply" && isLiteral(member.amount, 1)) return [];
    if (member.kind === "grant" && isLiteral(member.value, 0)) return [];
    if ("members" in member) return [{ ...member, members: foldMembers(member.members) }];
    return ["body" in member ? withBody(member) : member];
  });
}
