// The chance of each degree of one roll, for a default subject: one with default stats, no harm
// and no conditions, whose variables have their starting values.
import type { CheckRoll, Expression, Local, System } from "../check/program/index.js";
import { operandsOf } from "../check/program/walk.js";
import { anyOf, exactly, rangeOf, type Assume, type Range } from "../check/ranges.js";
import { distributionOf } from "../odds/distributions.js";
import { floor, towardZero } from "../runtime/arithmetic.js";

/** Hints are worked out between keystrokes. */
const MOST_FACES = 1000;

function rounded({ low, high }: Range, round: (value: number) => number): Range {
  return { low: round(low), high: round(high) };
}

function defaultSubject(system: System): Assume {
  // A definition with errors may depend on itself.
  const following = new Set<Expression>();
  const follow = (node: Expression): Range => {
    if (following.has(node)) return anyOf(node.type);
    following.add(node);
    const range = rangeOf(node, assume);
    following.delete(node);
    return range;
  };
  const assume: Assume = (node) => {
    switch (node.kind) {
      case "stat": {
        if (/^(lost|damage|pending)$/.test(node.view)) return exactly(0);
        const name = node.stat.kind === "literal" && node.stat.value;
        const stat = system.stats.find((each) => each.name === name);
        return stat && rounded(follow(stat.fallback), towardZero);
      }
      case "condition":
      case "cases":
        return exactly(0);
      case "variable":
        return follow(node.variable.initial);
      case "ask":
        return follow(node.otherwise);
      default:
        return undefined;
    }
  };
  return assume;
}

/** The first dice that are rolled and not yet known. */
function nextDice(node: Expression, assume: Assume): Expression | undefined {
  const { low, high } = rangeOf(node, assume);
  if (low === high) return undefined;
  if (node.kind === "dice" || node.kind === "range") return node;
  if (node.kind === "conditional") {
    const test = rangeOf(node.condition, assume);
    if (test.low === test.high) return nextDice(test.low ? node.whenTrue : node.whenFalse, assume);
  }
  return operandsOf(node)
    .map((operand) => nextDice(operand, assume))
    .find(Boolean);
}

/** Nothing, if the roll depends on more than the subject and the check's own dice. */
export function chancesOf(
  { check, operands }: CheckRoll,
  system: System,
): Map<string, number> | undefined {
  const subject = defaultSubject(system);
  const known = new Map<Local | Expression, Range>();
  const assume: Assume = (node) =>
    known.get(node.kind === "local" ? node.local : node) ?? subject(node);
  const valueOf = (node: Expression): number | undefined => {
    const { low, high } = rangeOf(node, assume);
    return low === high ? low : undefined;
  };
  for (const [index, operand] of operands.entries()) {
    const value = valueOf(operand);
    if (value === undefined) return undefined;
    known.set(check.operands[index]!, exactly(floor(value)));
  }

  const chances = new Map<string, number>();
  const judge = (natural: number, chance: number): boolean => {
    known.set(check.natural, exactly(natural));
    for (const { local, value } of check.lets) known.set(local, rangeOf(value, assume));
    for (const { degree, condition } of check.lines) {
      const holds = condition ? valueOf(condition) : 1;
      if (holds === undefined) return false;
      if (holds) return chances.set(degree, (chances.get(degree) ?? 0) + chance).size > 0;
    }
    return false;
  };
  const explore = (chance: number, room: number): boolean => {
    const natural = valueOf(check.dice);
    if (natural !== undefined) return judge(natural, chance);
    const node = nextDice(check.dice, assume);
    if (node?.kind !== "dice" && node?.kind !== "range") return false;
    const isRange = node.kind === "range";
    const count = isRange ? 1 : valueOf(node.count);
    const sides = isRange ? node.high - node.low + 1 : valueOf(node.sides);
    if (!count || !sides || count % 1 || sides % 1 || count * count * sides > room) return false;
    const keep =
      isRange || !node.keep ? 0 : Math.min(count, node.keep.count) * (node.keep.highest ? 1 : -1);
    const spread = distributionOf({ count, sides, keep, from: isRange ? node.low : undefined });
    const isKnown = spread.totals.every((total, index) => {
      known.set(node, exactly(total));
      return explore(chance * spread.chances[index]!, room / spread.totals.length);
    });
    known.delete(node);
    return isKnown;
  };
  return explore(1, MOST_FACES) ? chances : undefined;
}

export function isSuccess(degree: string | undefined, system: System): boolean {
  return (
    degree !== undefined &&
    (degree === "success" || isSuccess(system.degreeParents.get(degree), system))
  );
}
