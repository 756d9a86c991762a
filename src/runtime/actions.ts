// A block's variables, loops, calls and moves.
import { floor, tidy, wholeWait } from "./arithmetic.js";
import type { Affliction, Block, Rule, Timer, Value, Values } from "./definition.js";
import { overLimit } from "./errors.js";
import { Harm } from "./harm.js";
import { LIMITS } from "./limits.js";
import type { Placed } from "./plan.js";
import type { CaseState } from "./state.js";
import { isForever } from "./time.js";
import { same } from "./values.js";

/** An outcome, or the place of a stage, that a case will move to after the tests. */
export interface Move {
  readonly state: CaseState;
  readonly to: string | number;
  readonly file: string;
  readonly line: number;
}

export class Actions extends Harm {
  moves: Move[] = [];
  death: Move | undefined;
  protected reviving = false;
  protected moved = false;

  set(name: string, value: Value, line: number): void {
    this.assign(this.current, name, value, line);
  }

  setShared(name: string, value: Value, line: number): void {
    this.assign(this.shared, name, value, line);
  }

  private assign(state: CaseState, name: string, given: Value, line: number): void {
    const index = state.plan.variableIndex.get(name);
    // Another case may be of an heir that removed the variable.
    if (index === undefined) return;
    const value = typeof given === "number" ? tidy(given) : given;
    if (this.log && !same(value, state.values[index] ?? "")) {
      this.record({ type: "variable", name, value }, line, state);
    }
    state.values[index] = value;
  }

  protected arm(state: CaseState, placed: Placed<Timer>): void {
    const outerFile = this.file;
    this.file = placed.file;
    const wait = wholeWait(this.as(state, placed.value!));
    this.file = outerFile;
    if (isForever(wait)) return;
    const at = this.now + (placed.kind === "cycle" ? wait || 1 : wait);
    state.timers.push({ kind: "member", at, placed });
  }

  restart(name: string): void {
    // A rule that a case calls may name one of the system's timers.
    for (const state of new Set([this.current, this.shared])) {
      const placed = state.plan.placed.find(
        ({ member, scope }) => "wait" in member && member.name === name && state.flags[scope],
      ) as Placed<Timer> | undefined;
      if (!placed) continue;
      state.timers = state.timers.filter((timer) => timer.placed !== placed);
      return this.arm(state, placed);
    }
  }

  note(text: string, line: number): void {
    if (this.log) this.record({ type: "note", text }, line);
  }

  report(event: string, inputs: Values, line: number): void {
    this.spend(1);
    if (this.log) this.record({ type: "reported", event, inputs }, line);
    this.raised.push({ trigger: "event", subject: event, inputs });
  }

  inflict(affliction: Affliction, vector?: string, inputs: Values = {}): void {
    this.spend(1);
    this.raised.push({ trigger: "inflict", affliction, vector, inputs, by: this.current });
  }

  call(rule: Rule, ...args: Value[]): Value | void {
    this.spend(1);
    const { current, file, subject } = this;
    let chosen = rule;
    for (const state of subject.cases) {
      for (const replacement of state.plan.replacements) {
        if (replacement.name !== rule.name) continue;
        chosen = replacement as Rule;
        this.current = state;
      }
    }
    this.file = chosen.file;
    const rolledBefore = this.log?.length;
    // Two afflictions' replacements can call each other, though neither does so alone.
    if (++this.calls > LIMITS.nestedRules) {
      throw overLimit(LIMITS.nestedRules, `rules calling one another, at ${chosen.title}`);
    }
    const value = chosen.run(this.context, ...args);
    this.calls--;
    // A rule that only calculates may be read at any time, and would flood the log.
    if (this.log && value !== undefined && this.log.length !== rolledBefore) {
      this.record({ type: "result", rule: rule.name, title: chosen.title, value }, chosen.line);
    }
    this.current = current;
    this.file = file;
    return value;
  }

  inEach(selectors: readonly string[], block: Block): void {
    this.exert(this.subject.cases.length);
    for (const state of this.others(selectors)) {
      this.spend(1);
      this.as(state, block);
      this.moved = false;
    }
  }

  each<T>(items: readonly T[], locals?: () => unknown): Iterable<T> {
    this.spend(items.length);
    return (locals && this.dice.repeat?.(items, locals)) ?? items;
  }

  count(from: number, to: number, locals?: () => unknown): Iterable<number> {
    const first = floor(from);
    const length = Math.min(floor(to) - first + 1, LIMITS.workInOneStep + 1);
    const numbers: number[] = [];
    while (numbers.length < length) numbers.push(first + numbers.length);
    return this.each(numbers, locals);
  }

  goto(stage: string | number, line: number): void {
    const { stages } = this.current.plan;
    const wanted =
      typeof stage === "number"
        ? floor(stage)
        : stages.findIndex(({ member }) => member.name === stage) + 1;
    this.moved = true;
    if (stages.length) this.move(Math.max(1, Math.min(stages.length, wanted)), line);
  }

  end(outcome: string, line: number): void {
    if (outcome === "dead") return this.die(line);
    this.moved = true;
    if (this.current.id) this.move(outcome, line);
  }

  private move(to: string | number, line: number): void {
    const move = { state: this.current, to, file: this.file, line };
    const index = this.moves.findIndex(({ state }) => state === move.state);
    if (index < 0) this.moves.push(move);
    else if (typeof to === "string" && typeof this.moves[index]!.to === "number") {
      this.moves[index] = move;
    }
  }

  die(line: number): void {
    this.moved = true;
    if (!this.dead()) this.death ??= { state: this.current, to: "dead", file: this.file, line };
  }

  revive(): void {
    this.reviving = this.dead();
  }

  leaving(): boolean {
    return this.moved;
  }
}
