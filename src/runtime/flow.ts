// Scopes, the tests after every block, and the moves that follow them.
import { Actions, type Move } from "./actions.js";
import { tidy } from "./arithmetic.js";
import type { Block, Hook, Timer, Trigger, Value, Values, Variable } from "./definition.js";
import { MaladyError } from "./errors.js";
import type { Raised } from "./harm.js";
import { LIMITS } from "./limits.js";
import type { Placed } from "./plan.js";
import type { CaseState } from "./state.js";

const NO_INPUTS: Values = {};
/** How many of a runaway case's last blocks are named in its fault. */
const LOOP_SAMPLE = 100;

export abstract class Flow extends Actions {
  /** The cases that this step has ended. */
  closed: CaseState[] = [];
  /** Marks each entry into a scope, to tell "still stands" from "was entered again". */
  private entries = 1;
  private depth = 0;
  private looping = new Map<string, { file: string; line: number }>();

  protected abstract inflicted(raised: Raised & { trigger: "inflict" }): void;

  protected reset(): void {
    if (this.raised.length) this.raised = [];
    if (this.moves.length) this.moves = [];
    if (this.closed.length) this.closed = [];
    this.death = this.healerStats = undefined;
    this.reviving = this.inSystemBlock = this.moved = false;
    this.work = this.depth = this.line = 0;
    this.current = this.shared;
    this.file = this.system.file;
  }

  private tally(state: CaseState, file: string, line: number): void {
    if (state.instant !== this.now) {
      state.instant = this.now;
      state.blocks = 0;
    }
    const spare = Math.min(
      LIMITS.blocksAtOneInstant - ++state.blocks,
      LIMITS.nestedBlocks - this.depth,
    );
    if (spare >= LOOP_SAMPLE) return;
    if (spare === LOOP_SAMPLE - 1) this.looping.clear();
    this.looping.set(`${file}:${line}`, { file, line });
    if (spare >= 0) return;
    const places = [...this.looping.keys()].join(", ");
    throw new MaladyError(
      "fault",
      `${state.plan.definition.title} loops without time passing, at ${places}. ` +
        `The limit is ${LIMITS.blocksAtOneInstant} blocks at one instant.`,
      [...this.looping.values()],
    );
  }

  protected runBlock(
    state: CaseState,
    file: string,
    line: number,
    block: Block,
    inputs = NO_INPUTS,
  ): void {
    this.tally(state, file, line);
    this.current = state;
    this.file = file;
    this.inputs = inputs;
    this.moved = false;
    this.inSystemBlock = !this.healerStats;
    block(this.context);
    this.inSystemBlock = false;
  }

  initialise(state: CaseState, { member, index, file }: Placed<Variable>, given?: Value): void {
    this.file = file;
    const value = given ?? this.as(state, member.initial);
    state.values[index] = typeof value === "number" ? tidy(value) : value;
  }

  /** The caller settles after the last entry block, so that a chain of stages does not nest. */
  protected enter(state: CaseState, scope: number): void {
    const entry = (state.flags[scope] = ++this.entries);
    let ranBlock = false;
    for (const placed of state.plan.onEntry[scope]!) {
      const { member, file } = placed;
      if (member.kind === "on") {
        if (ranBlock) this.settle();
        if (state.flags[scope] !== entry) return;
        this.runBlock(state, file, member.line, member.run);
        ranBlock = true;
      } else if ("wait" in member) this.arm(state, placed as Placed<Timer>);
      else this.initialise(state, placed as Placed<Variable>);
    }
  }

  protected leave(state: CaseState, { index, end }: Placed): void {
    for (let inside = index; inside < end; inside++) {
      state.flags[inside] = 0;
      if (index && state.values[inside] !== undefined) state.values[inside] = undefined;
    }
    state.timers = state.timers.filter(
      (timer) => timer.kind !== "member" || timer.placed.index < index || timer.placed.index >= end,
    );
  }

  /** Runs the case's blocks for a trigger, settling after each. Says whether there were any. */
  protected hear(state: CaseState, trigger: Trigger, subject?: string, inputs?: Values): boolean {
    let hooks: [Placed<Hook>, number][] | undefined;
    const wholeCase = trigger === "exposure" || trigger === "reexposure";
    for (const hook of state.plan.hooks) {
      const entry = state.flags[hook.scope]!;
      if (
        hook.member.trigger === trigger &&
        hook.member.subject === subject &&
        (entry || wholeCase)
      ) {
        (hooks ??= []).push([hook, entry]);
      }
    }
    const stageEntry = this.stageEntry(state);
    for (const [{ member, file, scope }, entry] of hooks ?? []) {
      if (state.outcome || (!wholeCase && state.flags[scope] !== entry)) continue;
      if (trigger === "interval" && this.stageEntry(state) !== stageEntry) break;
      this.runBlock(state, file, member.line, member.run, inputs);
      this.settle();
    }
    return hooks !== undefined;
  }

  private stageEntry({ plan, flags, stage }: CaseState): number | undefined {
    return stage ? flags[plan.stages[stage - 1]!.index] : 0;
  }

  /** Tests conditions until nothing changes, then makes the moves, then hears what was raised. */
  settle(): void {
    this.depth++;
    this.healerStats = undefined;
    for (;;) {
      if (this.reviving) this.comeBack();
      if (this.testConditions()) continue;
      if (this.death) this.makeDeath(this.death);
      else if (this.moves.length) this.makeMove(this.takeMove());
      else if (this.raised.length) this.answer(this.raised.splice(0));
      else break;
    }
    this.depth--;
  }

  /** Stops at the first change, since the system's conditions are tested first after every block. */
  private testConditions(): boolean {
    for (const state of this.subject.cases) {
      const { flags } = state;
      for (const placed of state.plan.watched) {
        const { member, index, file } = placed;
        if (!flags[placed.scope] || (flags[index] && member.kind === "once")) continue;
        this.current = state;
        const holds = member.test!(this.context);
        if (holds === (flags[index] !== 0)) continue;
        if ("run" in member) {
          flags[index] = holds ? 1 : 0;
          if (!holds) continue;
          this.runBlock(state, file, member.line, member.run);
        } else if (holds) {
          this.tally(state, file, member.line);
          this.enter(state, index);
        } else this.leave(state, placed);
        return true;
      }
    }
    return false;
  }

  private answer(batch: Raised[]): void {
    for (const raised of batch) {
      this.spend(1);
      if (this.dead()) return;
      if (raised.trigger === "inflict") this.inflicted(raised);
      else {
        for (const state of this.subject.cases) {
          if (state !== raised.by) this.hear(state, raised.trigger, raised.subject, raised.inputs);
        }
      }
    }
  }

  /** An ending beats a `goto`; otherwise the earliest goes first. */
  private takeMove(): Move {
    const ending = this.moves.findIndex(({ to }) => typeof to === "string");
    return this.moves.splice(Math.max(0, ending), 1)[0]!;
  }

  protected makeMove(move: Move): void {
    const { state, to } = move;
    if (state.outcome) return;
    if (typeof to === "string") this.finish(move, to);
    else if (state.stage) this.enterStage(state, to);
    else state.firstStage = to;
  }

  protected enterStage(state: CaseState, place: number): void {
    const { stages } = state.plan;
    if (state.stage) this.leave(state, stages[state.stage - 1]!);
    const { member, index, file } = stages[place - 1]!;
    state.stage = place;
    this.file = file;
    if (this.log) {
      this.record({ type: "stage", stage: member.name!, title: member.title! }, member.line, state);
    }
    this.enter(state, index);
  }

  private finish({ state, file, line }: Move, outcome: string): void {
    state.outcome = outcome;
    for (const trigger of outcome === "resisted"
      ? []
      : outcome === "recovered"
        ? ["recovery", "end"]
        : ["end"]) {
      for (const hook of state.plan.hooks) {
        if (hook.member.trigger !== trigger || this.death) continue;
        this.runBlock(state, hook.file, hook.member.line, hook.member.run);
        // Last blows may kill, while the case that dealt them is still open.
        while (this.testConditions());
      }
    }
    if (this.death) return;
    this.file = file;
    this.close(state, outcome, line);
  }

  protected close(state: CaseState, outcome: string, line: number, immune = false): void {
    state.outcome = outcome;
    state.timers = [];
    state.flags.fill(0);
    const unowned = this.shared.lost;
    for (let stat = 0; stat < unowned.length; stat++) unowned[stat]! += state.lost[stat]!;
    this.subject.cases = this.subject.cases.filter((open) => open !== state);
    this.closed.push(state);
    if (this.log) this.record({ type: "ended", outcome, immune }, line, state);
  }

  protected makeDeath({ state, file, line }: Move): void {
    this.death = undefined;
    this.moves = [];
    this.raised = [];
    this.file = file;
    this.subject.diedAt = this.now;
    if (this.log) this.record({ type: "died" }, line, state);
    for (const open of this.subject.cases.slice(1)) this.close(open, "dead", line);
    this.shared.flags.fill(0);
    this.shared.timers = [];
  }

  private comeBack(): void {
    this.reviving = false;
    this.subject.diedAt = undefined;
    this.subject.gained = this.subject.gained.filter(({ until }) => until > this.now);
    if (this.log) this.record({ type: "revived" }, 0, this.shared);
    this.enter(this.shared, 0);
  }
}
