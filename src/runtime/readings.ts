// What a block can read. The classes of `rolling.ts`, `actions.ts` and `engine.ts` build on this
// one, so that a running block is handed a single object and allocates nothing.
import { ceil, towardZero } from "./arithmetic.js";
import type { Context } from "./block-context.js";
import type { Affliction, AnyShape, Block, Roll, System, Value, Values } from "./definition.js";
import type { Happening, LogEvent } from "./events.js";
import { Meter } from "./meter.js";
import { find, type Placed } from "./plan.js";
import type { CaseState, SubjectState } from "./state.js";
import { DAY, FOREVER } from "./time.js";
import { NO_ROLL, sum } from "./values.js";

/** Of the texts and lists that a running definition can make as long as it likes. */
function lengthOf(happening: Happening): number {
  const length = (value: Value): number =>
    typeof value === "string" || Array.isArray(value) ? value.length : 0;
  const ofAll = (values: Values): number => sum(Object.values(values).map(length));
  switch (happening.type) {
    case "note":
      return happening.text.length;
    case "asked":
      return happening.question.length;
    case "variable":
    case "result":
      return length(happening.value);
    case "reported":
      return ofAll(happening.inputs);
    case "exposed":
      return ofAll(happening.parameters);
    default:
      return 0;
  }
}

export class Readings extends Meter {
  now = 0;
  /** None switches recording off. */
  log: LogEvent[] | undefined;
  subject!: SubjectState;
  /** The case that the running block belongs to, and where in the source it is. */
  current!: CaseState;
  file = "";
  line = 0;
  protected inputs: Values = {};
  protected healerStats: readonly number[] | undefined;
  /** The stats and conditions being worked out, so that two cases' effects cannot chase each other. */
  private readonly working: string[] = [];

  get context(): Context<AnyShape> {
    return this as unknown as Context<AnyShape>;
  }

  get shared(): CaseState {
    return this.subject.cases[0]!;
  }

  get system(): System {
    return this.shared.plan.definition as System;
  }

  /** Callers test `log` first, so that no event is built in vain. */
  record(happening: Happening, line: number, state: CaseState = this.current): void {
    if (!this.log) return;
    this.countEvent(lengthOf(happening));
    const place = {
      time: this.now,
      subject: this.subject.id,
      case: state.id,
      of: state.plan.definition.name,
      file: this.file,
      line,
    };
    this.log.push(Object.assign(happening, place));
  }

  as<T>(state: CaseState, block: Block<AnyShape, T>): T {
    const outer = this.current;
    this.current = state;
    const result = block(this.context);
    this.current = outer;
    return result;
  }

  indexOf(stat: string): number {
    return Math.max(0, find(this.shared.plan.stats, stat));
  }

  /** The case's effects on a stat, whether or not they are in force. */
  protected effectsOn({ plan }: CaseState, name: string): readonly Placed[] | undefined {
    const place = find(plan.affected, name);
    return place < 0 || find(this.working, name) >= 0 ? undefined : plan.effects[place];
  }

  stat(stat: string): number {
    const index = this.indexOf(stat);
    const { base, cases } = this.subject;
    let value = base[index]!;
    let factor = 1;
    for (let place = 0; place < cases.length; place++) {
      const state = cases[place]!;
      const effects = this.effectsOn(state, stat);
      value -= state.lost[index]!;
      if (!effects) continue;
      for (const effect of effects) {
        if (!state.flags[effect.scope]) continue;
        if (effect.kind === "add") value += towardZero(this.amountOf(stat, state, effect));
        else if (effect.kind === "multiply") factor *= this.amountOf(stat, state, effect);
      }
    }
    return factor === 1 ? value : towardZero(value * factor);
  }

  level(condition: string): number {
    let level = 0;
    for (const gained of this.subject.gained) {
      if (gained.condition === condition && gained.value > level) level = gained.value;
    }
    for (const state of this.subject.cases) {
      const grants = state.plan.grants.get(condition);
      if (!grants || find(this.working, condition) >= 0) continue;
      for (const grant of grants) {
        if (!state.flags[grant.scope]) continue;
        level = Math.max(level, towardZero(this.amountOf(condition, state, grant)));
      }
    }
    return level;
  }

  private amountOf(name: string, state: CaseState, { value }: Placed): number {
    if (!value) return 1;
    this.working.push(name);
    try {
      return this.as(state, value);
    } finally {
      this.working.pop();
    }
  }

  has(condition: string): boolean {
    return this.level(condition) > 0;
  }

  base(stat: string): number {
    return this.subject.base[this.indexOf(stat)]!;
  }

  lost(stat: string): number {
    return this.current.lost[this.indexOf(stat)]!;
  }

  damageTo(stat: string): number {
    const index = this.indexOf(stat);
    return this.subject.cases.reduce((total, { lost }) => total + lost[index]!, 0);
  }

  pending(stat: string): number {
    let points = 0;
    for (const timer of this.current.timers) {
      if (timer.kind === "spread" && timer.stat === stat) points += timer.last - timer.next + 1;
    }
    return points;
  }

  healer(stat: string): number {
    return this.healerStats?.[this.indexOf(stat)] ?? this.stat(stat);
  }

  protected others(selectors: readonly string[]): CaseState[] {
    return this.subject.cases.filter(
      (state) =>
        state.id &&
        state !== this.current &&
        (state.plan.definition as Affliction).is.some((name) => selectors.includes(name)),
    );
  }

  cases(selector: string): number {
    return this.others([selector]).length;
  }

  elapsed(): number {
    return this.now - (this.current.onsetAt ?? this.now);
  }

  sinceExposure(): number {
    return this.now - this.current.exposedAt;
  }

  sinceDeath(): number {
    return this.now - (this.subject.diedAt ?? this.now);
  }

  remaining(): number {
    const timer = this.current.timers.find(
      (running) => running.kind === "member" && running.placed.kind === "duration",
    );
    return timer ? timer.at - this.now : FOREVER;
  }

  timeOfDay(): number {
    return this.now % DAY;
  }

  until(timeOfDay: number): number {
    return (((ceil(timeOfDay) - this.now) % DAY) + DAY) % DAY || DAY;
  }

  incubating(): boolean {
    return this.current.onsetAt === undefined;
  }

  stage(): string {
    return this.current.plan.stages[this.current.stage - 1]?.member.name ?? "";
  }

  stagePlace(): number {
    return this.current.stage;
  }

  lastStage(): number {
    return this.current.plan.stages.length;
  }

  vector(): string {
    return this.current.vector;
  }

  resistRoll(): Roll {
    return this.current.resist ?? NO_ROLL;
  }

  outcome(): string {
    return this.current.outcome ?? "ongoing";
  }

  dead(): boolean {
    return this.subject.diedAt !== undefined;
  }

  get(name: string): Value {
    return valueOf(this.current, name);
  }

  getShared(name: string): Value {
    return valueOf(this.shared, name);
  }

  input(name: string, fallback: Value): Value {
    const given = Object.hasOwn(this.inputs, name) ? this.inputs[name]! : fallback;
    // Two afflictions can each declare an event of one name, with inputs of different types.
    const fits =
      typeof given === typeof fallback && Array.isArray(given) === Array.isArray(fallback);
    return fits ? given : fallback;
  }

  fresh(name: string): Value {
    return this.input(name, this.get(name));
  }
}

/** A rule can reach a variable before its turn to be set, and then reads its blank. */
function valueOf({ plan, values }: CaseState, name: string): Value {
  const index = plan.variableIndex.get(name) ?? 0;
  return values[index] ?? ("list" in plan.placed[index]!.member ? [] : 0);
}
