// Scopes, the tests after every block, and the moves that follow them.
import { Actions, type Move } from "./actions.js";
import { tidy } from "./arithmetic.js";
import type { Block, Hook, Timer, Trigger, Value, Values } from "./definition.js";
import { MaladyError } from "./errors.js";
import type { Raised } from "./harm.js";
import { LIMITS } from "./limits.js";
import type { Placed } from "./plan.js";
import { removeAt, type CaseState } from "./state.js";

const NO_INPUTS: Values = {};
/** How many of a runaway case's last blocks are named in its fault. */
const LOOP_SAMPLE = 100;

export abstract class Flow extends Actions {
  /** The cases that this step has ended. */
  closed: CaseState[] = [];
  /** Marks each entry into a scope, to tell "still stands" from "was entered again". */
  private entries = 1;
  private depth = 0;
  /** Whether anything has happened since conditions were last tested. */
  protected unsettled = false;
  private looping = new Map<string, { file: string; line: number }>();

  protected abstract inflicted(raised: Raised & { trigger: "inflict" }): void;

  protected reset(): void {
    if (this.raised.length) this.raised = [];
    if (this.moves.length) this.moves = [];
    if (this.closed.length) this.closed = [];
    this.death = this.healerStats = undefined;
    this.reviving = this.inSystemBlock = this.moved = false;
    this.work = this.calls = this.depth = this.line = 0;
    this.current = this.shared;
    this.file = this.system.file;
  }

  protected tally(state: CaseState, file: string, line: number): void {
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
        (this.depth > LIMITS.nestedBlocks
          ? `The limit is ${LIMITS.nestedBlocks} blocks that set one another off.`
          : `The limit is ${LIMITS.blocksAtOneInstant} blocks at one instant.`),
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
    this.unsettled = true;
    this.current = state;
    this.file = file;
    this.inputs = inputs;
    this.moved = false;
    this.inSystemBlock = !this.healerStats;
    block(this.context);
    this.inSystemBlock = false;
  }

  initialise(state: CaseState, { value: initial, index, file }: Placed, given?: Value): void {
    this.file = file;
    const value = given ?? this.as<Value>(state, initial!);
    state.values[index] = typeof value === "number" ? tidy(value) : value;
  }

  /** The caller settles after the last entry block, so that a chain of stages does not nest. */
  protected enter(state: CaseState, scope: number): void {
    const entry = (state.flags[scope] = ++this.entries);
    let ranBlock = false;
    this.unsettled = true;
    for (const placed of state.plan.onEntry[scope]!) {
      const { kind, file, line, run } = placed;
      if (kind === "var") this.initialise(state, placed);
      else if (kind !== "on") this.arm(state, placed as Placed<Timer>);
      else {
        if (ranBlock) this.settle();
        if (state.flags[scope] !== entry) return;
        this.runBlock(state, file, line, run!);
        ranBlock = true;
      }
    }
  }

  protected leave(state: CaseState, { index, end }: Placed): void {
    for (let inside = index; inside < end; inside++) {
      state.flags[inside] = 0;
      if (index && state.values[inside] !== undefined) state.values[inside] = undefined;
    }
    state.timers = state.timers.filter(
      ({ placed }) => !placed || placed.index < index || placed.index >= end,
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
    if (!hooks) return false;
    const stageEntry = this.stageEntry(state);
    for (const [{ run, file, line, scope }, entry] of hooks) {
      if (state.outcome || (!wholeCase && state.flags[scope] !== entry)) continue;
      if (trigger === "interval" && this.stageEntry(state) !== stageEntry) break;
      this.runBlock(state, file, line, run!, inputs);
      this.settle();
    }
    return true;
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
    this.unsettled = false;
  }

  protected settleIfNeeded(): void {
    if (this.unsettled) this.settle();
  }

  /** Stops at the first change, since the system's conditions are tested first after every block. */
  private testConditions(): boolean {
    const { cases } = this.subject;
    for (let place = 0; place < cases.length; place++) {
      const state = cases[place]!;
      const { flags, plan } = state;
      for (let turn = 0; turn < plan.watched.length; turn++) {
        const placed = plan.watched[turn]!;
        const held = flags[placed.index] !== 0;
        if (!flags[placed.scope] || (held && placed.kind === "once")) continue;
        this.current = state;
        if (placed.value!(this.context) !== held && this.turn(state, placed, !held)) return true;
      }
    }
    return false;
  }

  /** A condition has turned. Says whether that could change any other. */
  private turn(state: CaseState, placed: Placed, holds: boolean): boolean {
    const { run, index, file, line } = placed;
    if (run) {
      state.flags[index] = +holds;
      if (holds) this.runBlock(state, file, line, run);
      return holds;
    }
    if (holds) {
      this.tally(state, file, line);
      this.enter(state, index);
    } else this.leave(state, placed);
    return true;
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
    const { moves } = this;
    const index = Math.max(
      0,
      moves.findIndex(({ to }) => typeof to === "string"),
    );
    const move = moves[index]!;
    removeAt(moves, index);
    return move;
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
    if (outcome === "recovered") this.runLastBlocks(state, "recovery");
    if (outcome !== "resisted") this.runLastBlocks(state, "end");
    if (this.death) return;
    this.file = file;
    this.close(state, outcome, line);
  }

  private runLastBlocks(state: CaseState, trigger: Trigger): void {
    for (const { member, file, line, run } of state.plan.hooks) {
      if (member.trigger !== trigger || this.death) continue;
      this.runBlock(state, file, line, run!);
      // Last blows may kill, while the case that dealt them is still open.
      while (this.testConditions());
    }
  }

  protected close(state: CaseState, outcome: string, line: number, immune = false): void {
    state.outcome = outcome;
    state.timers = [];
    state.flags = state.plan.noFlags.slice();
    this.unsettled = true;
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
