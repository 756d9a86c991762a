// How a block rolls dice and asks questions.
import { floor, tidy } from "./arithmetic.js";
import type { Check, Roll } from "./definition.js";
import { notation, type Dice, type DiceSource } from "./dice.js";
import { overLimit, unknown } from "./errors.js";
import { LIMITS } from "./limits.js";
import { find } from "./plan.js";
import { Readings } from "./readings.js";

const D100: Dice = { count: 1, sides: 100, keep: 0, from: undefined };

function diceOf(count: number, sides: number, keep: number): Dice | undefined {
  count = floor(count);
  sides = floor(sides);
  if (count < 1 || sides < 1) return undefined;
  if (count > LIMITS.dice) throw overLimit(LIMITS.dice, "dice in one roll");
  if (sides > LIMITS.sides) throw overLimit(LIMITS.sides, "sides on a die");
  return { count, sides, keep: Math.abs(keep) < count ? keep : 0, from: undefined };
}

export class Rolling extends Readings {
  dice!: DiceSource;
  /** Of the check being rolled. */
  private purpose = "";
  private rolling: Check | undefined;
  private target = 0;
  private against = 0;
  private numbered = false;
  private rolled: Dice | undefined;
  private readonly degreeOf = (natural: number): string =>
    this.rolling!.degree(this.context, natural, this.target, this.against);

  roll(count: number, sides: number, purpose: string, line: number, keep = 0): number {
    const dice = diceOf(count, sides, keep);
    return dice ? this.total(dice, purpose, line) : 0;
  }

  between(low: number, high: number, purpose: string, line: number): number {
    return this.total({ count: 1, sides: high - low + 1, keep: 0, from: low }, purpose, line);
  }

  private total(dice: Dice, purpose: string, line: number): number {
    this.line = line;
    const total = this.dice.roll(dice, purpose);
    if (this.log) this.record({ type: "roll", purpose, dice: notation(dice), total }, line);
    return total;
  }

  chance(fraction: number, purpose: string, line: number): boolean {
    const target = floor(fraction * 100);
    this.line = line;
    const total = this.dice.roll(D100, purpose, (rolled) => rolled <= target);
    const hit = total <= target;
    if (this.log) this.record({ type: "chance", purpose, total, target, hit }, line);
    return hit;
  }

  check(name: string, purpose: string, line: number, first: number, second?: number): Roll {
    const { checks, checkNames } = this.shared.plan;
    const check = (this.rolling = checks[find(checkNames, name)]);
    if (!check) throw unknown("check", name, checkNames);
    const c = this.context;
    const target = (this.target = floor(first));
    const against = (this.against = floor(second ?? 0));
    this.line = line;
    this.purpose = purpose;
    this.rolled = undefined;
    const natural = tidy(check.dice(c, target, against));
    const degree = check.degree(c, natural, target, against);
    this.numbered = false;
    if (this.log) {
      const dice = this.rolled ? notation(this.rolled) : "";
      const operands = second === undefined ? { target } : { target, against };
      this.record(
        { type: "check", purpose, check: name, dice, total: natural, ...operands, degree },
        line,
      );
    }
    return { degree, natural, target, margin: tidy(check.margin(c, natural, target, against)) };
  }

  /** A check whose number is read, so that totals of one degree are not alike. */
  numberedCheck(...args: Parameters<Rolling["check"]>): Roll {
    this.numbered = true;
    return this.check(...args);
  }

  natural(count: number, sides: number, keep = 0): number {
    this.rolled = diceOf(count, sides, keep);
    return this.rolled
      ? this.dice.roll(this.rolled, this.purpose, this.numbered ? undefined : this.degreeOf)
      : 0;
  }

  ask(question: string, otherwise: number | boolean, line: number): number | boolean {
    this.line = line;
    const answer = this.dice.ask(question, otherwise);
    if (this.log) this.record({ type: "asked", question, answer }, line);
    return answer;
  }
}
