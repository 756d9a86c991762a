// Effects and conditions are worked out when read, so the log finds their changes by comparing.
import type { Readings } from "./readings.js";

/** What effects come to on each stat, then the value of each condition. */
export function appearance(c: Readings): number[] {
  const { stats, conditions } = c.system;
  return [
    ...stats.map(({ name }) => c.stat(name) - c.base(name) + c.damageTo(name)),
    ...conditions.map((condition) => c.level(condition)),
  ];
}

export function recordAppearance(c: Readings, before: readonly number[]): void {
  if (c.dead()) return;
  const { stats, conditions, file } = c.system;
  c.file = file;
  appearance(c).forEach((amount, index) => {
    const was = before[index]!;
    if (amount === was) return;
    const stat = stats[index]?.name;
    c.record(
      stat === undefined
        ? { type: "condition", condition: conditions[index - stats.length]!, value: amount, was }
        : { type: "effect", stat, amount, value: c.stat(stat) },
      0,
      c.shared,
    );
  });
}
