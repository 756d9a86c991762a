// How a block changes stats and conditions.
import { towardZero, wholeWait } from "./arithmetic.js";
import type { Affliction, Values } from "./definition.js";
import { Rolling } from "./rolling.js";
import type { CaseState, SpreadTimer } from "./state.js";
import { FOREVER, isForever } from "./time.js";

type Stats = string | readonly string[];

/** What a block sets off, to be heard once it and its tests are done. */
export type Raised =
  | {
      trigger: "event" | "change" | "damage";
      subject: string;
      inputs: Values;
      by?: CaseState | undefined;
    }
  | {
      trigger: "inflict";
      affliction: Affliction;
      vector?: string | undefined;
      inputs: Values;
      by: CaseState;
    };

function listOf(stats: Stats): readonly string[] {
  return typeof stats === "string" ? [stats] : stats;
}

export function landing(spread: Omit<SpreadTimer, "at">, point: number): number {
  return spread.start + Math.ceil((point * spread.over) / spread.points);
}

export class Harm extends Rolling {
  raised: Raised[] = [];

  /** Whether the running block is the system's own, rather than the host or a remedy. */
  protected inSystemBlock = false;

  damage(stats: Stats, amount: number, line: number): void {
    if (typeof stats !== "string") return stats.forEach((stat) => this.damage(stat, amount, line));
    const points = towardZero(amount);
    if (points <= 0) return;
    this.current.lost[this.indexOf(stats)]! += points;
    this.recordChange("damage", stats, points, false, line);
    if (!this.subject.cases.some(({ plan }) => plan.hearsDamage)) return;
    this.spend(1);
    const by = this.current.id || this.inSystemBlock ? this.current : undefined;
    this.raised.push({ trigger: "damage", subject: stats, inputs: { amount: points }, by });
  }

  spread(stats: Stats, amount: number, wait: number, line: number): void {
    const points = towardZero(amount);
    const over = wholeWait(wait);
    if (points <= 0 || isForever(over)) return;
    for (const stat of listOf(stats)) {
      const { now: start, file } = this;
      const timer = {
        kind: "spread",
        stat,
        start,
        over,
        points,
        next: 1,
        last: points,
        file,
        line,
      } as const;
      this.exert(this.current.timers.length);
      this.current.timers.push({ ...timer, at: landing(timer, 1) });
      if (this.log) this.record({ type: "spread", stat, amount: points, over }, line);
    }
  }

  heal(stats: Stats, amount: number, line: number): void {
    const points = Math.max(0, towardZero(amount));
    for (const stat of listOf(stats)) {
      const index = this.indexOf(stat);
      const owners = this.current.id
        ? [this.current]
        : this.subject.cases.filter(
            (state) =>
              !this.effectsOn(state, stat)?.some(
                ({ kind, scope }) => kind === "unhealable" && state.flags[scope],
              ),
          );
      let left = points;
      for (const { lost } of owners) {
        const healed = Math.min(left, lost[index]!);
        lost[index]! -= healed;
        left -= healed;
      }
      if (left < points) this.recordChange("heal", stat, points - left, false, line);
    }
  }

  lowerBase(stats: Stats, amount: number, line: number): void {
    this.changeBase("damage", stats, amount, line);
  }

  raiseBase(stats: Stats, amount: number, line: number): void {
    this.changeBase("heal", stats, amount, line);
  }

  private changeBase(type: "damage" | "heal", stats: Stats, amount: number, line: number): void {
    const points = towardZero(amount);
    if (points <= 0) return;
    for (const stat of listOf(stats)) {
      const changed = this.base(stat) + (type === "heal" ? points : -points);
      this.subject.base = this.subject.base.with(this.indexOf(stat), changed);
      this.recordChange(type, stat, points, true, line);
    }
  }

  private recordChange(
    type: "damage" | "heal",
    stat: string,
    amount: number,
    permanent: boolean,
    line: number,
  ): void {
    if (this.log) this.record({ type, stat, amount, value: this.stat(stat), permanent }, line);
  }

  prevent(stats: Stats, amount: number, line: number): void {
    for (const stat of listOf(stats)) {
      const points = Math.min(towardZero(amount), this.pending(stat));
      if (points <= 0) continue;
      let left = points;
      const timers = this.current.timers;
      for (let index = timers.length - 1; index >= 0; index--) {
        const timer = timers[index]!;
        if (timer.kind !== "spread" || timer.stat !== stat) continue;
        const last = Math.max(timer.next - 1, timer.last - left);
        left -= timer.last - last;
        if (last < timer.next) timers.splice(index, 1);
        else timers[index] = { ...timer, last };
      }
      if (this.log) this.record({ type: "prevented", stat, amount: points }, line);
    }
  }

  stopDamage(line: number): void {
    const stats = this.current.timers.flatMap((timer) =>
      timer.kind === "spread" ? timer.stat : [],
    );
    this.prevent(stats, FOREVER, line);
  }

  private endOf(lasting: number): number {
    return isForever(lasting) ? Infinity : this.now + wholeWait(lasting);
  }

  gain(condition: string, level = 1, lasting = FOREVER): void {
    const value = towardZero(level);
    const until = this.endOf(lasting);
    const { gained } = this.subject;
    this.exert(gained.length);
    const alike = gained.filter((old) => old.condition === condition);
    if (value < 1 || until === this.now) return;
    if (alike.some((old) => old.value >= value && old.until >= until)) return;
    const kept = gained.filter(
      (old) => old.condition !== condition || old.value > value || old.until > until,
    );
    this.subject.gained = [...kept, { condition, value, until }];
  }

  lose(condition: string, level = FOREVER): void {
    const drop = Math.max(0, towardZero(level));
    this.subject.gained = this.subject.gained
      .map((old) => (old.condition === condition ? { ...old, value: old.value - drop } : old))
      .filter(({ value }) => value > 0);
  }

  immune(line: number, lasting = FOREVER, to: string = this.current.plan.definition.name): void {
    const until = this.endOf(lasting);
    const others = this.subject.immunities.filter((old) => old.to !== to || old.until > until);
    if (!others.some((old) => old.to === to)) this.subject.immunities = [...others, { to, until }];
    const length = until === Infinity ? {} : { lasting: until - this.now };
    if (this.log) this.record({ type: "immune", to, ...length }, line);
  }
}
