// The steps that one subject can take. A step changes the subject in place; whoever wants it to
// commit whole hands in a copy.
import { appearance, recordAppearance } from "./appearance.js";
import { wholeWait } from "./arithmetic.js";
import { baseStats } from "./base-stats.js";
import type { Affliction, Remedy, System, Timer, Treatment, Values } from "./definition.js";
import { overLimit } from "./errors.js";
import type { Types } from "./events.js";
import { Flow } from "./flow.js";
import { landing, type Raised } from "./harm.js";
import { LIMITS } from "./limits.js";
import { planOf, type Placed } from "./plan.js";
import {
  newCase,
  removeAt,
  type CaseState,
  type SpreadTimer,
  type Due,
  type SubjectState,
  type TreatmentTimer,
} from "./state.js";
import { isForever } from "./time.js";
import { settingsOf } from "./validate.js";
import { given, same } from "./values.js";

export type Dose = Omit<TreatmentTimer, "kind" | "at">;

function typesOf({ plan }: CaseState, names: readonly string[]): Types {
  const named = settingsOf(plan).filter(({ name }) => names.includes(name));
  return Object.fromEntries(named.map(({ name, type }) => [name, type]));
}

export class Engine extends Flow {
  nextCaseId = 1;
  /** The affliction that this step springs from, on whose account the system's inflictions go. */
  private origin = "";

  /** A subject whose system has still to `start`. */
  newSubject(id: number, system: System, stats: Values): SubjectState {
    const plan = planOf(system);
    const shared = newCase(0, plan, "", "", this.now, plan);
    return {
      id,
      base: baseStats(system, stats),
      cases: [shared],
      gained: [],
      immunities: [],
      diedAt: undefined,
    };
  }

  /** Every step is taken inside this. */
  step<T>(subject: SubjectState, take: () => T): T {
    const before = this.openStep(subject);
    const result = take();
    this.settle();
    if (before) recordAppearance(this, before);
    return result;
  }

  private openStep(subject: SubjectState): number[] | undefined {
    this.subject = subject;
    this.origin = "";
    this.reset();
    return this.log && appearance(this);
  }

  /** A host's action is no part of any loop that went before it. */
  act<T>(subject: SubjectState, take: () => T): T {
    for (const state of subject.cases) state.blocks = 0;
    return this.step(subject, take);
  }

  start(circumstances: Values = {}): void {
    this.setVariables(this.shared, circumstances);
    this.shared.onsetAt = this.now;
    this.enter(this.shared, 0);
  }

  setVariables(state: CaseState, values: Values): void {
    for (const placed of state.plan.variables) {
      this.initialise(state, placed, placed.member.accepts && given(values, placed.member.name));
    }
  }

  protected inflicted({ affliction, vector, inputs, by }: Raised & { trigger: "inflict" }): void {
    this.expose(affliction, vector, inputs, by.origin || this.origin, by.blocks);
  }

  /** The case that a second exposure would go to. */
  openCaseOf({ name, stacks }: Pick<Affliction, "name" | "stacks">): CaseState | undefined {
    return stacks
      ? undefined
      : this.subject.cases.find(({ plan }) => plan.definition.name === name);
  }

  /** Gives the new case, or the open one that a second exposure went to. */
  expose(
    affliction: Affliction,
    caught: string | undefined,
    parameters: Values,
    cause = "",
    blocks = 0,
  ): CaseState {
    const { subject } = this;
    const vector = caught ?? affliction.vectors[0] ?? "";
    const open = this.openCaseOf(affliction);
    const plan = open?.plan ?? planOf(affliction);
    const origin = cause || affliction.name;
    const state =
      open ?? newCase(this.nextCaseId++, plan, origin, vector, this.now, this.shared.plan);
    this.origin ||= origin;
    this.file = affliction.file;
    if (this.log) {
      const types = typesOf(state, Object.keys(parameters));
      this.record({ type: "exposed", vector, parameters, types, again: !!open }, 0, state);
    }
    if (open) {
      this.reexpose(open, parameters);
      return open;
    }
    if (subject.cases.length > LIMITS.openCases) throw overLimit(LIMITS.openCases, "open cases");
    // A chain of inflictions counts as one loop.
    state.blocks = blocks;
    // `concat` would take a tenth of a short course.
    subject.cases = subject.cases.toSpliced(subject.cases.length, 0, state);
    const immune = subject.immunities.some(
      ({ to, until }) => until > this.now && (to === affliction.name || affliction.is.includes(to)),
    );
    if (immune) this.close(state, "resisted", 0, true);
    else this.takeHold(state, parameters);
    return state;
  }

  private reexpose(state: CaseState, parameters: Values): void {
    if (!state.plan.hooks.some(({ member }) => member.trigger === "reexposure")) return;
    const inputs = state.plan.variables.flatMap(({ member: { name, accepts, initial } }) =>
      accepts ? [[name, given(parameters, name) ?? this.as(state, initial)] as const] : [],
    );
    this.hear(state, "reexposure", undefined, Object.fromEntries(inputs));
  }

  private takeHold(state: CaseState, parameters: Values): void {
    const { resist, phases, onset } = state.plan;
    this.setVariables(state, parameters);
    if (resist) {
      this.file = resist.file;
      state.resist = this.as(state, resist.member.roll);
      if (this.system.successes.includes(state.resist.degree)) {
        return this.close(state, "resisted", resist.member.line);
      }
    }
    for (const { index } of phases) if (!state.outcome) this.enter(state, index);
    this.hear(state, "exposure");
    // Opening the case may itself have changed what a condition reads.
    this.settle();
    if (state.outcome) return;
    if (onset) this.arm(state, onset);
    else this.begin(state, 0);
  }

  private begin(state: CaseState, line: number): void {
    const { phases, stages } = state.plan;
    for (const phase of phases) if (phase.kind === "incubation") this.leave(state, phase);
    state.onsetAt = this.now;
    if (this.log) this.record({ type: "onset" }, line, state);
    this.enter(state, 0);
    this.settle();
    if (!state.outcome && stages.length) this.enterStage(state, state.firstStage);
    this.settleIfNeeded();
  }

  /** `due` is what `nextDue` gave for this very subject. */
  fire(subject: SubjectState, { at, owner, timer }: Due): void {
    this.countStep(subject.cases.length + subject.gained.length + owner.timers.length);
    this.now = at;
    const before = this.openStep(subject);
    this.origin = owner.origin;
    this.current = owner;
    this.unsettled = true;
    if (!timer) subject.gained = subject.gained.filter(({ until }) => until > at);
    else if (timer.kind === "spread") this.land(owner, timer);
    else {
      removeAt(owner.timers, owner.timers.indexOf(timer));
      if (timer.placed) this.fireMember(owner, timer.placed);
      else this.takeEffect(owner, timer);
    }
    this.settleIfNeeded();
    if (before) recordAppearance(this, before);
  }

  private land({ timers }: CaseState, timer: SpreadTimer): void {
    const index = timers.indexOf(timer);
    const next = timer.next + 1;
    if (next > timer.last) removeAt(timers, index);
    else timers[index] = { ...timer, next, at: landing(timer, next) };
    this.file = timer.file;
    this.damage(timer.stat, 1, timer.line);
  }

  private fireMember(state: CaseState, placed: Placed<Timer>): void {
    const { kind, scope, file, line, run } = placed;
    const entry = state.flags[scope];
    this.file = file;
    if (kind === "onset") return this.begin(state, line);
    if (run) {
      this.runBlock(state, file, line, run);
      this.settle();
    } else if (kind === "duration" || !this.hear(state, "interval")) {
      const last = kind === "duration" || state.stage === state.plan.stages.length;
      this.tally(state, file, line);
      return last ? this.end("recovered", line) : this.goto(state.stage + 1, line);
    }
    if (kind === "after" || state.flags[scope] !== entry) return;
    if (state.timers.some((timer) => timer.placed === placed)) return;
    this.arm(state, placed);
    // Working out the period may have run a rule that acts.
    if (this.work) this.settle();
  }

  /** Why the treatment cannot be given now, if it cannot. */
  refusal(state: CaseState, { treatment, remedy, healer, inputs }: Dose): string | undefined {
    if (this.dead() && !remedy?.revives) return "The subject is dead.";
    const { name, limit = Infinity } = treatment;
    if (state.given.filter((other) => other === name).length >= limit) {
      return `It can be given only ${limit === 1 ? "once" : `${limit} times`}.`;
    }
    this.healerStats = healer;
    this.inputs = inputs;
    const unmet = treatment.requires?.find(({ test }) => !this.as(state, test));
    this.healerStats = undefined;
    return unmet?.otherwise;
  }

  /** A remedy is given to the system's case. Ask for the `refusal` first. */
  treat(state: CaseState, dose: Dose): void {
    const { name, title, limit, takes, line } = dose.treatment;
    if (limit !== undefined) state.given = [...state.given, name];
    this.origin = state.origin;
    this.file = fileOf(state, dose);
    this.healerStats = dose.healer;
    this.inputs = dose.inputs;
    const wait = takes ? wholeWait(this.as(state, takes)) : 0;
    if (!wait) return this.takeEffect(state, dose);
    if (this.log)
      this.record({ type: "treatment", treatment: name, title, takes: wait }, line, state);
    if (!isForever(wait)) state.timers.push({ ...dose, kind: "treatment", at: this.now + wait });
  }

  private takeEffect(state: CaseState, dose: Dose): void {
    const { name, title, line, run } = dose.treatment;
    this.file = fileOf(state, dose);
    if (this.log) this.record({ type: "treatment", treatment: name, title, takes: 0 }, line, state);
    this.healerStats = dose.healer;
    this.runBlock(state, this.file, line, run, dose.inputs);
  }

  /** Sets a circumstance wherever it is declared: in the system, and in every open case. */
  change(name: string, value: Values[string]): void {
    const changed = this.subject.cases.filter(({ plan, values }) => {
      const index = plan.variableIndex.get(name) ?? 0;
      if (plan.placed[index]!.kind !== "circumstance" || same(value, values[index]!)) return false;
      values[index] = value;
      return true;
    });
    if (!changed.length) return;
    if (this.log)
      this.record(
        { type: "circumstance", name, value, types: typesOf(changed[0]!, [name]) },
        0,
        this.shared,
      );
    const hearers = changed[0]!.id ? changed : this.subject.cases;
    for (const state of hearers) this.hear(state, "change", name);
  }
}

function fileOf(
  state: CaseState,
  { treatment, remedy }: { treatment: Treatment; remedy: Remedy | undefined },
): string {
  return treatment.file ?? (remedy ?? state.plan.definition).file;
}
