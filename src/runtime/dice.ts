// The seam through which every roll goes.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Dice {
  readonly count: number;
  readonly sides: number;
  /** That many of the highest dice or, if negative, of the lowest; 0 keeps all. */
  readonly keep: number;
  /** The lowest total of an even range such as `2..8`, which is one die. */
  readonly from: number | undefined;
}

export interface DiceSource {
  /** The dice's total. Totals for which `group` agrees lead to the same degree or answer. */
  roll(dice: Dice, purpose: string, group?: (total: number) => string | boolean): number;
  ask(question: string, otherwise: number | boolean): number | boolean;
  /** Stands between a loop and its items. */
  repeat?<T>(items: readonly T[], locals: () => unknown): Iterable<T>;
}

export function lowestTotal({ count, keep, from }: Dice): number {
  return from ?? (Math.abs(keep) || count);
}

export function highestTotal(dice: Dice): number {
  return lowestTotal(dice) + (Math.abs(dice.keep) || dice.count) * (dice.sides - 1);
}

export function notation(dice: Dice): string {
  const { count, sides, keep, from } = dice;
  if (from !== undefined) return `${from}..${highestTotal(dice)}`;
  return `${count}d${sides}${keep > 0 ? `kh${keep}` : keep < 0 ? `kl${-keep}` : ""}`;
}

export function canShow(dice: Dice, total: unknown): total is number {
  return (
    Number.isInteger(total) &&
    (total as number) >= lowestTotal(dice) &&
    (total as number) <= highestTotal(dice)
  );
}

export class SeededDice implements DiceSource {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seedOrState: number | readonly number[]) {
    if (typeof seedOrState === "number") {
      this.generator = xoroshiro128plus(seedOrState);
      // Neighbouring seeds start out alike; a jump parts them.
      this.generator.jump();
    } else {
      this.generator = xoroshiro128plusFromState(seedOrState);
    }
  }

  state(): readonly number[] {
    return this.generator.getState();
  }

  roll({ count, sides, keep, from }: Dice): number {
    let total = from === undefined ? 0 : from - 1;
    if (keep === 0) {
      for (let die = 0; die < count; die++) total += uniformInt(this.generator, 1, sides);
      return total;
    }
    const faces = Array.from({ length: count }, () => uniformInt(this.generator, 1, sides));
    faces.sort((a, b) => (b - a) * keep);
    for (const face of faces.slice(0, Math.abs(keep))) total += face;
    return total;
  }

  ask(_question: string, otherwise: number | boolean): number | boolean {
    return otherwise;
  }
}
