// Forward: all that a scenario can set going. A treatment not given, or an event never reported,
// brings nothing into the odds.
import type {
  Affliction,
  Expression,
  Hook,
  Local,
  Rule,
  Statement,
  System,
  Treatment,
  Variable,
} from "../../check/program/index.js";
import { eachMember } from "../../check/program/walk.js";
import {
  addMember,
  addTreatment,
  expressionsOfCheck,
  walkCode,
  type Code,
} from "../../emit/reach.js";
import { actionsOf, type Scenario } from "../../scenario/scenario.js";

export type Actor = System | Affliction | Treatment;

/** Two cases' variables of one name count as one, since `in each` can reach either. */
export function placeOfVariable({ owner, key }: Variable): string {
  return `${owner} variable ${key}`;
}

export class Cast {
  /** Each with every statement that it can run, those of the rules that it calls included. */
  readonly actors = new Map<Actor, Set<Statement>>();
  readonly afflictions: Affliction[] = [];
  /** Those that can be caught after the first exposure. */
  readonly exposedLater = new Set<Affliction>();
  /** The names of the events reported, circumstances set and treatments given. */
  private readonly cues = new Set<string>();
  private readonly waitingHooks = new Map<string, (() => void)[]>();
  private readonly sources = new Map<Local | Rule | string, Expression[]>();
  private readonly healerStats = new Set<Expression>();
  private readonly walked = new Map<Actor, Set<Rule>>();

  constructor(readonly scenario: Scenario) {
    for (const step of actionsOf(scenario)) {
      if (step.type === "set")
        for (const name of Object.keys(step.with ?? {})) this.cue(`change ${name}`);
      else if (step.type !== "expose")
        this.cue(`${step.type === "treat" ? "treat" : "event"} ${step.name}`);
    }
    this.join(scenario.affliction.system);
    this.join(scenario.affliction);
    for (const step of actionsOf(scenario)) {
      if (step.type === "expose") this.exposeLater(step.affliction);
      else if (step.type === "treat" && step.remedy) this.join(step.remedy);
    }
  }

  get statements(): Statement[] {
    return [...this.actors.values()].flatMap((own) => [...own]);
  }

  canRun(actor: Actor, hook: Hook): boolean {
    const cue = cueOf(actor, hook);
    return !cue || this.cues.has(cue);
  }

  /** `healer.S` written in a treatment is not the subject's. In a rule, it may be. */
  readsHealer(node: Expression): boolean {
    return this.healerStats.has(node);
  }

  private addDose(code: Code, treatment: Treatment): void {
    const own: Code = { blocks: [], expressions: [] };
    for (const into of [code, own]) addTreatment(into, treatment);
    walkCode(
      own,
      () => {},
      (node) => void (node.kind === "stat" && node.view === "healer" && this.healerStats.add(node)),
    );
  }

  isGiven({ id }: Treatment): boolean {
    return this.cues.has(`treat ${id}`);
  }

  selected(selector: string): Affliction[] {
    return this.afflictions.filter(({ id, kinds, bases }) =>
      [id, ...kinds, ...bases].includes(selector),
    );
  }

  /** The rule, and whatever may stand in for it. */
  versionsOf(rule: Rule): Rule[] {
    const original = rule.replaces ?? rule;
    if (original.home === "case") return [original];
    return [
      original,
      ...this.afflictions.flatMap(({ rules }) =>
        rules.filter(({ replaces }) => replaces === original),
      ),
    ];
  }

  /** Where a value can have come from, followed through variables, lists and rules. */
  originsOf(node: Expression, seen = new Set<Expression>()): Expression[] {
    if (seen.has(node)) return [];
    seen.add(node);
    const earlier = this.earlierThan(node);
    return earlier ? earlier.flatMap((source) => this.originsOf(source, seen)) : [node];
  }

  /** The stats that a value of the type `stat`, or a list of them, can name. */
  statsOf(node: Expression): string[] {
    const origins = this.originsOf(node);
    return origins.every((origin) => origin.kind === "literal")
      ? origins.map(({ value }) => String(value))
      : this.scenario.affliction.system.stats.map(({ name }) => name);
  }

  private earlierThan(node: Expression): readonly Expression[] | undefined {
    switch (node.kind) {
      case "list":
        return node.items;
      case "item":
        return [node.list];
      case "conditional":
        return [node.whenTrue, node.whenFalse];
      case "local":
        return this.sources.get(node.local);
      case "call":
        return this.versionsOf(node.rule).flatMap((rule) => this.sources.get(rule) ?? []);
      case "built-in":
        return node.name === "resist"
          ? this.afflictions.flatMap(({ resist }) => resist ?? [])
          : undefined;
      case "variable": {
        const hostGives =
          node.variable.role === "parameter" || node.variable.role === "circumstance";
        return hostGives && node.type.kind !== "roll"
          ? undefined
          : this.sources.get(placeOfVariable(node.variable));
      }
      default:
        return undefined;
    }
  }

  private flow(into: Local | Rule | string, value: Expression): void {
    this.sources.set(into, [...(this.sources.get(into) ?? []), value]);
  }

  private cue(cue: string): void {
    if (this.cues.has(cue)) return;
    this.cues.add(cue);
    for (const start of this.waitingHooks.get(cue) ?? []) start();
  }

  private exposeLater(affliction: Affliction): void {
    this.exposedLater.add(affliction);
    this.join(affliction);
    this.cue(`reexposure ${affliction.id}`);
  }

  private join(actor: Actor): void {
    if (this.actors.has(actor)) return;
    this.actors.set(actor, new Set());
    this.walked.set(actor, new Set());
    const code: Code = { blocks: [], expressions: [] };
    if ("members" in actor) this.addMembers(actor, code);
    else this.addDose(code, actor);
    this.walk(actor, code);
  }

  private addMembers(actor: System | Affliction, code: Code): void {
    if (actor.kind !== "system") {
      this.afflictions.push(actor);
      code.expressions.push(...[actor.resist, actor.onset].filter((part) => part !== undefined));
      for (const treatment of actor.treatments)
        if (this.isGiven(treatment)) this.addDose(code, treatment);
      for (const rule of actor.rules) if (rule.replaces) this.walkRule(actor, rule);
    }
    eachMember(actor.members, (member) => {
      if (member.kind === "variable") this.flow(placeOfVariable(member), member.initial);
      if (member.kind !== "on" || this.canRun(actor, member)) return addMember(code, member);
      const cue = cueOf(actor, member)!;
      const start = (): void => this.walk(actor, { blocks: [member.body], expressions: [] });
      this.waitingHooks.set(cue, [...(this.waitingHooks.get(cue) ?? []), start]);
    });
  }

  private walkRule(actor: Actor, rule: Rule): void {
    const walked = this.walked.get(actor)!;
    if (walked.has(rule)) return;
    walked.add(rule);
    this.walk(actor, { blocks: [rule.body], expressions: [] }, rule);
  }

  private walk(actor: Actor, code: Code, within?: Rule): void {
    const statements = this.actors.get(actor)!;
    walkCode(
      code,
      (node) => {
        statements.add(node);
        if (node.kind === "inflict") this.exposeLater(node.affliction);
        else if (node.kind === "report") this.cue(`event ${node.event}`);
        else if (node.kind === "let") this.flow(node.local, node.value);
        else if (node.kind === "for") this.flow(node.local, node.list);
        else if (node.kind === "roll") this.flow(node.local, node.roll);
        else if (node.kind === "result" && within) this.flow(within, node.value);
        else if (node.kind === "assign") {
          this.flow(
            node.target.kind === "local"
              ? node.target.local
              : placeOfVariable(node.target.variable),
            node.value,
          );
        }
      },
      (node) => {
        if (node.kind === "check")
          this.walk(actor, { blocks: [], expressions: expressionsOfCheck(node.check) });
        if (node.kind !== "call") return;
        node.rule.inputs.forEach(({ local }, index) => this.flow(local, node.args[index]!));
        this.walkRule(actor, node.rule);
      },
    );
  }
}

function cueOf(actor: Actor, { trigger, subject }: Hook): string | undefined {
  if (trigger === "reexposure") return `reexposure ${actor.id}`;
  return trigger === "event" || trigger === "change" ? `${trigger} ${subject}` : undefined;
}
