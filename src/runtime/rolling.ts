// How a block rolls dice and asks questions.
import { floor, tidy } from "./arithmetic.js";
import type { Check, Roll } from "./definition.js";
import { notation, type Dice, type DiceSource } from "./dice.js";
import { overLimit, unknown } from "./errors.js";
import { LIMITS } from "./limits.js";
import { find } from "./plan.js";
import { Readings } from "./readings.js";

export class Rolling extends Readings {
  dice!: DiceSource;
  /** Of the check being rolled. */
  private purpose = "";
  private rolling: Check | undefined;
  private target = 0;
  private against = 0;
  private numbered = false;
  private rolled: Dice | undefined;
  /** One object serves every roll, so a source of dice must not keep it. */
  private readonly inHand = { count: 0, sides: 0, keep: 0, from: undefined as number | undefined };
  private readonly degreeOf = (natural: number): string =>
    this.rolling!.degree(this.context, natural, this.target, this.against);

  private pickUp(count: number, sides: number, keep: number, from?: number): Dice | undefined {
    const dice = this.inHand;
    dice.count = floor(count);
    dice.sides = floor(sides);
    dice.keep = Math.abs(keep) < dice.count ? keep : 0;
    dice.from = from;
    if (dice.count > LIMITS.dice) throw overLimit(LIMITS.dice, "dice in one roll");
    if (dice.sides > LIMITS.sides) throw overLimit(LIMITS.sides, "sides on a die");
    if (dice.count < 1 || dice.sides < 1) return undefined;
    // Keeping some takes a sort.
    this.exert(dice.keep ? dice.count * 4 : dice.count);
    return dice;
  }

  roll(count: number, sides: number, purpose: string, line: number, keep = 0): number {
    const dice = this.pickUp(count, sides, keep);
    return dice ? this.total(dice, purpose, line) : 0;
  }

  between(low: number, high: number, purpose: string, line: number): number {
    return this.total(this.pickUp(1, high - low + 1, 0, low)!, purpose, line);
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
    const total = this.dice.roll(this.pickUp(1, 100, 0)!, purpose, (rolled) => rolled <= target);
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
    this.rolled = this.pickUp(count, sides, keep);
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
