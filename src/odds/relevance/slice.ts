// Backward: from death, the first case's end and whatever else is asked for, to all that bears on
// them.
import type {
  Affliction,
  Block,
  Check,
  Expression,
  Local,
  Member,
  Rule,
  Statement,
  System,
  Treatment,
} from "../../check/program/index.js";
import { blocksOf, eachMember, expressionsOf, operandsOf } from "../../check/program/walk.js";
import type { Relevance } from "../../emit/printer.js";
import { expressionsOfCheck } from "../../emit/reach.js";
import { placeOfVariable, type Actor, type Cast } from "./cast.js";
import { placeOfCase, writesOf, writesOfMember } from "./places.js";

/** How much a piece of code matters: not at all, to its own block, or beyond it. */
enum Weight {
  None,
  Local,
  Outward,
}

const CLOCKS = ["elapsed", "since_exposure", "time_of_day", "remaining", "since_death"];

export class Slice implements Relevance {
  readonly needed = new Set<string | Local | Rule>();
  /** A condition or effect reads the clock, so even an idle block matters: it sets off a test. */
  whole = false;
  private readonly kept = new Set<object>();
  private readonly numbered = new Set<Expression>();
  private readonly acting = new Set<Rule>();
  private visited = new Set<object>();
  private watching = false;

  /** `actors` are those of the cast whose doings count. */
  constructor(
    readonly cast: Cast,
    wanted: readonly string[],
    private readonly actors: readonly Actor[] = [...cast.actors.keys()],
  ) {
    for (const place of wanted) this.needed.add(place);
    for (let size = -1; size !== (size = this.needed.size + this.kept.size + this.acting.size);) {
      this.visited = new Set();
      for (const actor of actors) this.visitActor(actor);
    }
  }

  keeps(node: object): boolean {
    return this.whole || this.kept.has(node);
  }

  readsNumber(check: Expression): boolean {
    return this.whole || this.numbered.has(check);
  }

  needs(place: string | Local | Rule): boolean {
    return this.whole || this.needed.has(place);
  }

  private needsAny(places: readonly string[]): boolean {
    return places.some((place) => this.needed.has(place));
  }

  /** Whether a case of it could change anything that matters besides itself. */
  private bears(affliction: Affliction): boolean {
    let bears = affliction.rules.some(({ replaces }) => replaces && this.kept.has(replaces));
    eachMember(affliction.members, (member) => (bears ||= this.needsAny(writesOfMember(member))));
    return (
      bears ||
      [...this.cast.actors.get(affliction)!].some((node) =>
        this.needsAny(writesOf(this.cast, node)),
      )
    );
  }

  private visitActor(actor: Actor): void {
    if (!("members" in actor)) return this.visitTreatment(actor);
    if (actor.kind !== "system") {
      if (!this.needed.has(placeOfCase(actor)) && !this.bears(actor)) return;
      this.needed.add(placeOfCase(actor));
      if (actor.resist) this.read(actor.resist);
      if (actor.onset) this.read(actor.onset);
      for (const treatment of actor.treatments)
        if (this.cast.isGiven(treatment)) this.visitTreatment(treatment);
    }
    this.visitMembers(actor, actor.members);
  }

  private visitTreatment(treatment: Treatment): void {
    this.kept.add(treatment);
    if (!this.visitBlock(treatment.body)) return;
    if (treatment.takes) this.read(treatment.takes);
    for (const { condition } of treatment.requires) this.read(condition);
  }

  private visitMembers(actor: System | Affliction, members: readonly Member[]): boolean {
    let any = false;
    for (const member of members) {
      if (!this.visitMember(actor, member)) continue;
      this.kept.add(member);
      any = true;
    }
    return any;
  }

  private visitMember(actor: System | Affliction, member: Member): boolean {
    switch (member.kind) {
      case "variable": {
        const matters = this.needed.has(placeOfVariable(member)) || this.acts(member.initial);
        if (matters) this.read(member.initial);
        // What the host may give stays declared, so that giving it is no error.
        return matters || member.role === "parameter" || member.role === "circumstance";
      }
      case "add":
      case "multiply":
      case "grant":
      case "unhealable": {
        if (!this.needsAny(writesOfMember(member))) return false;
        const amount =
          member.kind === "grant"
            ? member.value
            : member.kind === "unhealable"
              ? undefined
              : member.amount;
        return !amount || this.watch(amount);
      }
      case "duration":
      case "lasts":
        return this.read(member.wait);
      case "cycle":
      case "after":
        if (!this.visitBlock(member.body) && !this.acts(member.wait)) return false;
        if (member.name) this.needed.add(`timer ${member.name}`);
        return this.read(member.wait);
      case "when":
      case "once":
        return !!this.visitBlock(member.body) && this.watch(member.condition);
      case "on": {
        const { trigger, subject, body } = member;
        if (!this.cast.canRun(actor, member)) return false;
        // Even an idle `on interval` decides what `lasts` does.
        if (!this.visitBlock(body)) return trigger === "interval";
        if (trigger === "change")
          for (const owner of ["case", "system"]) this.needed.add(`${owner} variable ${subject}`);
        else if (subject) this.needed.add(`${trigger} ${subject}`);
        return true;
      }
      case "while":
        return this.visitMembers(actor, member.members) && this.watch(member.condition);
      default:
        return this.visitMembers(actor, member.members) || member.kind === "stage";
    }
  }

  private visitBlock(block: Block, within?: Rule): Weight {
    let most = Weight.None;
    for (const statement of block) {
      const weight = this.visitStatement(statement, within);
      if (weight) this.kept.add(statement);
      most = Math.max(most, weight);
    }
    return most;
  }

  private visitStatement(node: Statement, within: Rule | undefined): Weight {
    const expressions = expressionsOf(node);
    let weight = this.weightOf(node, within);
    if (
      node.kind !== "in-each" ||
      node.selectors.some((selector) => this.cast.selected(selector).length)
    ) {
      for (const block of blocksOf(node)) weight = Math.max(weight, this.visitBlock(block, within));
    }
    const acts = expressions.map((expression) => this.acts(expression)).includes(true);
    if (acts) weight = Weight.Outward;
    if (!weight) return weight;
    if (node.kind === "run") this.readCall(node.call);
    else if (node.kind !== "result" || acts || this.needed.has(within!))
      for (const expression of expressions) this.read(expression);
    if (node.kind === "assign") {
      this.read(node.target);
      if (node.operator === "-=") this.readNumber(node.value);
    } else if (node.kind === "in-each")
      for (const place of writesOf(this.cast, node)) this.needed.add(place);
    return weight;
  }

  private weightOf(node: Statement, within: Rule | undefined): Weight {
    const outward = (matters: boolean): Weight => (matters ? Weight.Outward : Weight.None);
    const local = (matters: boolean): Weight => (matters ? Weight.Local : Weight.None);
    switch (node.kind) {
      case "goto":
      case "end":
      case "die":
      case "stop-damage":
        return Weight.Outward;
      case "let":
        return local(this.needed.has(node.local));
      case "assign":
        return node.target.kind === "local"
          ? local(this.needed.has(node.target.local))
          : outward(this.needed.has(placeOfVariable(node.target.variable)));
      case "result":
        return local(this.needed.has(within!) || this.acting.has(within!));
      case "restart":
        return outward(this.needed.has(`timer ${node.timer}`));
      case "in-each":
        return Weight.None;
      default:
        return outward(this.needsAny(writesOf(this.cast, node)));
    }
  }

  private versionsOf(rule: Rule): Rule[] {
    return this.cast
      .versionsOf(rule)
      .filter((version) => !version.replaces || this.actors.length > 1);
  }

  /** Whether working it out does anything that matters. */
  private acts(node: Expression): boolean {
    let acts = false;
    if (node.kind === "call")
      for (const rule of this.versionsOf(node.rule)) acts = this.visitRule(rule) || acts;
    for (const operand of operandsOf(node)) acts = this.acts(operand) || acts;
    return acts;
  }

  private visitRule(rule: Rule): boolean {
    if (!this.visited.has(rule)) {
      this.visited.add(rule);
      if (this.visitBlock(rule.body, rule) === Weight.Outward) this.acting.add(rule);
    }
    return this.acting.has(rule);
  }

  private watch(node: Expression): true {
    const { visited } = this;
    // Rules are gone through afresh, to see whether they read the clock.
    this.visited = new Set();
    this.watching = true;
    this.read(node);
    this.watching = false;
    this.visited = visited;
    return true;
  }

  private readCall(call: Expression & { kind: "call" }): void {
    const versions = this.versionsOf(call.rule);
    for (const rule of versions) {
      this.kept.add(rule);
      this.visitRule(rule);
    }
    call.args.forEach((arg, index) => {
      if (versions.some(({ inputs }) => this.needed.has(inputs[index]!.local)) || this.acts(arg))
        this.read(arg);
    });
  }

  private readCheck(check: Check): void {
    if (this.visited.has(check)) return;
    this.visited.add(check);
    this.kept.add(check);
    for (const expression of expressionsOfCheck(check)) this.read(expression);
  }

  private readNumber(roll: Expression): void {
    for (const origin of this.cast.originsOf(roll)) {
      if (origin.kind === "check") this.numbered.add(origin);
      // A roll from somewhere that cannot be traced could be any.
      else if (origin.type.kind === "roll") this.whole = true;
    }
  }

  private read(node: Expression): true {
    this.kept.add(node);
    const { needed } = this;
    switch (node.kind) {
      case "call":
        for (const rule of this.versionsOf(node.rule)) needed.add(rule);
        this.readCall(node);
        return true;
      case "local":
        needed.add(node.local);
        break;
      case "variable":
      case "new":
        needed.add(placeOfVariable(node.variable));
        break;
      case "stat": {
        if (this.cast.readsHealer(node)) break;
        const parts =
          node.view === "base"
            ? ["base"]
            : node.view === "current" || node.view === "healer"
              ? ["base", "damage", "effect"]
              : ["damage"];
        for (const stat of this.cast.statsOf(node.stat))
          for (const part of parts) needed.add(`${part} ${stat}`);
        break;
      }
      case "condition":
        needed.add(`condition ${node.condition}`);
        break;
      case "cases":
        for (const affliction of this.cast.selected(node.selector))
          needed.add(placeOfCase(affliction));
        break;
      case "check":
        this.readCheck(node.check);
        break;
      case "roll-part":
        if (node.part === "natural" || node.part === "margin") this.readNumber(node.roll);
        break;
      case "contains":
        for (const side of [node.item, node.list]) this.readNumber(side);
        break;
      case "function":
      case "built-in":
        if (node.name === "until" || node.name === "time_of_day") needed.add("clock");
        if (this.watching && (node.name === "until" || CLOCKS.includes(node.name)))
          this.whole = true;
        break;
    }
    for (const operand of operandsOf(node)) this.read(operand);
    return true;
  }
}
