// One walk over a definition, laid out flat for every lint to read.
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { type Span, textOf } from "../../diagnostics/source.js";
import type {
  Block,
  Definition,
  Expression,
  Member,
  Rule,
  Statement,
  Treatment,
} from "../program/index.js";
import { blocksOf, expressionsOf, operandsOf } from "../program/walk.js";

export type Lint = (survey: Survey) => void;

/** A condition, and the text that it governs. */
export interface Guard {
  readonly condition: Expression;
  readonly over: Span;
}

export function within(inner: Span, outer: Span): boolean {
  return inner.file === outer.file && inner.start >= outer.start && inner.end <= outer.end;
}

/** What a piece of a program is made of. Rules that it calls are not entered. */
export class Parts {
  readonly members: Member[] = [];
  readonly blocks: Block[] = [];
  readonly statements: Statement[] = [];
  /** All but the literals. */
  readonly expressions: Expression[] = [];
  /** The durations that something waits for. */
  readonly waits: Expression[] = [];
  readonly guards: Guard[] = [];

  addExpression(node: Expression | undefined): void {
    if (!node || node.kind === "literal") return;
    this.expressions.push(node);
    if (node.kind === "conditional") this.guards.push({ condition: node.condition, over: node.at });
    for (const operand of operandsOf(node)) this.addExpression(operand);
  }

  addBlock(block: Block): void {
    this.blocks.push(block);
    for (const node of block) {
      this.statements.push(node);
      if (node.kind === "if") {
        // It may leave the block, and so governs what follows it too.
        const over = { file: node.at.file, start: node.at.start, end: block.at(-1)!.at.end };
        this.guards.push({ condition: node.condition, over });
      } else if (node.kind === "damage" && node.over) this.waits.push(node.over);
      else if ((node.kind === "gain" || node.kind === "immune") && node.lasting) {
        this.waits.push(node.lasting);
      }
      for (const expression of expressionsOf(node)) this.addExpression(expression);
      for (const inner of blocksOf(node)) this.addBlock(inner);
    }
  }

  addMembers(members: readonly Member[]): void {
    for (const member of members) {
      this.members.push(member);
      switch (member.kind) {
        case "variable":
          this.addExpression(member.initial);
          break;
        case "add":
        case "multiply":
          this.addExpression(member.amount);
          break;
        case "grant":
          this.addExpression(member.value);
          break;
        case "when":
        case "once":
        case "while":
          this.addGuard(member.condition, member.at);
          break;
        default:
          if ("wait" in member) this.addWait(member.wait);
      }
      if ("body" in member) this.addBlock(member.body);
      else if ("members" in member) this.addMembers(member.members);
    }
  }

  addProcedure(procedure: Rule | Treatment): void {
    if ("requires" in procedure) {
      this.addWait(procedure.takes);
      for (const { condition } of procedure.requires) this.addGuard(condition, procedure.at);
    }
    this.addBlock(procedure.body);
  }

  /** Adds the bodies of the rules called so far, and of those that they call. */
  followCalls(): this {
    const seen = new Set<Rule>();
    for (const node of this.expressions) {
      if (node.kind !== "call" || seen.has(node.rule)) continue;
      seen.add(node.rule);
      this.addBlock(node.rule.body);
    }
    return this;
  }

  protected addWait(wait: Expression | undefined): void {
    if (wait) this.waits.push(wait);
    this.addExpression(wait);
  }

  private addGuard(condition: Expression, over: Span): void {
    this.guards.push({ condition, over });
    this.addExpression(condition);
  }
}

export class Survey extends Parts {
  readonly definition: Definition;
  readonly procedures: readonly (Rule | Treatment)[];
  readonly diagnostics: Diagnostic[] = [];

  constructor(definition: Definition) {
    super();
    this.definition = definition;
    switch (definition.kind) {
      case "system":
        this.procedures = definition.rules;
        for (const stat of definition.stats) this.addExpression(stat.fallback);
        for (const { dice, margin, lets, lines } of definition.checks) {
          this.addExpression(dice);
          this.addExpression(margin);
          for (const { value } of lets) this.addExpression(value);
          for (const { condition } of lines) this.addExpression(condition);
        }
        this.addMembers(definition.members);
        break;
      case "affliction":
      case "template":
        this.procedures = [...definition.treatments, ...definition.rules];
        for (const { value } of definition.args) this.addExpression(value);
        this.addExpression(definition.resist);
        this.addWait(definition.onset);
        this.addMembers(definition.members);
        break;
      default:
        this.procedures = [definition];
    }
    for (const procedure of this.procedures) this.addProcedure(procedure);
  }

  owns(span: Span): boolean {
    return within(span, this.definition.at);
  }

  /** Where to report a bad value: itself, or the argument that this definition put into it. */
  blame(node: Expression): Span | undefined {
    if (this.owns(node.at)) return node.at;
    const argument = node.kind === "variable" && node.variable.role === "argument";
    for (const operand of argument ? [node.variable.initial] : operandsOf(node)) {
      const span = this.blame(operand);
      if (span) return span;
    }
    return undefined;
  }

  /** What a base wrote is the base's to report, and one place gets one diagnostic. */
  report(diagnostic: Diagnostic): void {
    const { span, code } = diagnostic;
    const repeats = (earlier: Diagnostic): boolean =>
      (earlier.severity === "error" || earlier.code === code) &&
      (within(earlier.span, span) || within(span, earlier.span));
    if (this.owns(span) && !this.diagnostics.some(repeats)) this.diagnostics.push(diagnostic);
  }
}

/** Whether part of it stands for an input or `this is T`, and so may differ in an heir. */
export function usesArgument(node: Expression, outer: Span): boolean {
  if (!within(node.at, outer)) return true;
  if (node.kind === "variable") return node.variable.role === "argument";
  if (node.kind === "literal" && typeof node.value !== "string") {
    return !/^(?:[-–−(\d.]|true$|false$|forever$|d[\d%(])/i.test(textOf(node.at));
  }
  return node.kind === "unknown" || operandsOf(node).some((inner) => usesArgument(inner, node.at));
}

/** The name in a declaration such as `var streak = 0`, or the whole span if it is not there. */
export function nameIn(declaration: Span, name: string): Span {
  const text = textOf(declaration);
  const index = text === name ? 0 : text.indexOf(name, text.search(/\s/));
  if (index < 0) return declaration;
  const start = declaration.start + index;
  return { file: declaration.file, start, end: start + name.length };
}
