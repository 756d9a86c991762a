import type { Fix } from "../../diagnostics/diagnostic.js";
import { neverEnds } from "../../diagnostics/messages/lints.js";
import { type Span, textOf } from "../../diagnostics/source.js";
import type { Affliction, Statement, System } from "../program/index.js";
import { blocksOf, eachStatement } from "../program/walk.js";
import { subjectOf } from "./assumptions.js";
import { runsOut, stagesOf } from "./stage-moves.js";
import { Parts, Survey } from "./survey.js";

/** Stands for a stat that is only chosen in play. */
const ANY_STAT = "*";

export function endlessAfflictions(survey: Survey): void {
  const { definition, members, statements } = survey;
  if (definition.kind !== "affliction") return;
  if (members.some(({ kind }) => kind === "duration")) return;
  if (statements.some(({ kind }) => kind === "die")) return;
  if (endsItself(survey)) return;
  const last = stagesOf(definition).at(-1);
  if (last && runsOut(last, definition)) return;
  const parts = new Survey(definition).followCalls();
  if (endsItself(parts) || endedBySystem(definition) || canKill(parts, new Set())) return;
  const fixes = [sayForever(definition.at)];
  survey.report(neverEnds(definition.nameAt, { id: definition.id }, { fixes }));
}

function endsItself({ statements }: Parts): boolean {
  const ofOthers = new Set<Statement>();
  for (const node of statements) {
    if (node.kind === "end" && !ofOthers.has(node)) return true;
    if (node.kind === "in-each") eachStatement(node.body, (inner) => ofOthers.add(inner));
  }
  return false;
}

function endedBySystem({ id, bases, kinds, system }: Affliction): boolean {
  const names = [id, ...bases, ...kinds];
  return new Survey(system).followCalls().statements.some(
    (node) =>
      node.kind === "in-each" &&
      node.selectors.some((selector) => names.includes(selector)) &&
      blocksOf(node).some((block) => {
        const parts = new Parts();
        parts.addBlock(block);
        return endsItself(parts.followCalls());
      }),
  );
}

function canKill(survey: Survey, seen: Set<Affliction>): boolean {
  const { definition, statements } = survey;
  if (definition.kind !== "affliction" || seen.has(definition)) return false;
  seen.add(definition);
  return (
    isDeadly(survey, deadlyNames(definition.system)) ||
    statements.some(
      (node) => node.kind === "inflict" && canKill(new Survey(node.affliction).followCalls(), seen),
    )
  );
}

function isDeadly(parts: Parts, deadly: ReadonlySet<string>): boolean {
  return (
    parts.statements.some(({ kind }) => kind === "die") ||
    changedBy(parts).some((name) => deadly.has(name) || (name === ANY_STAT && deadly.size > 0))
  );
}

/** The stats, conditions, variables and events that these parts can change or raise. */
function changedBy({ members, statements }: Parts): string[] {
  const byEffects = members.flatMap((member) => {
    if (member.kind === "add" || member.kind === "multiply") return member.stats;
    return member.kind === "grant" ? [member.condition] : [];
  });
  const byStatements = statements.flatMap((node) => {
    if (node.kind === "gain") return [node.condition];
    if (node.kind === "report") return [node.event];
    if (node.kind === "assign")
      return node.target.kind === "variable" ? [node.target.variable.name] : [];
    if (node.kind !== "damage") return [];
    const stats = node.stats.kind === "list" ? node.stats.items : [node.stats];
    return stats.map((stat) => (stat.kind === "literal" ? String(stat.value) : ANY_STAT));
  });
  return [...byEffects, ...byStatements];
}

const deadlyBySystem = new WeakMap<System, ReadonlySet<string>>();

/** What sets off those rules of the system that can lead to death. */
function deadlyNames(system: System): ReadonlySet<string> {
  const known = deadlyBySystem.get(system);
  if (known) return known;
  const deadly = new Set<string>();
  const rules = system.members.map((member) => {
    const parts = new Parts();
    parts.addMembers([member]);
    return parts.followCalls();
  });
  for (let size = -1; size !== deadly.size;) {
    size = deadly.size;
    for (const parts of rules.filter((rule) => isDeadly(rule, deadly))) {
      for (const member of parts.members) {
        if (member.kind === "on" && member.subject) deadly.add(member.subject);
        if (member.kind !== "when" && member.kind !== "once" && member.kind !== "while") continue;
        const condition = new Parts();
        condition.addExpression(member.condition);
        for (const node of condition.followCalls().expressions) {
          const name = subjectOf(node);
          if (name !== undefined) deadly.add(name);
        }
      }
    }
  }
  deadlyBySystem.set(system, deadly);
  return deadly;
}

function sayForever(at: Span): Fix {
  const title = "Say that it need never end";
  const text = textOf(at);
  const insert = (offset: number, words: string): Fix => ({
    title,
    span: { file: at.file, start: at.start + offset, end: at.start + offset },
    text: words,
  });
  if (!text.endsWith("}")) return insert(text.length, " { duration forever }");
  const lineBreak = /(\r\n?|\n)[ \t]*\}$/.exec(text);
  if (lineBreak)
    return insert(text.length - lineBreak[0].length, `${lineBreak[1]}  duration forever`);
  const inside = text.slice(0, -1).trimEnd();
  return insert(inside.length, /[{;]$/.test(inside) ? " duration forever" : "; duration forever");
}
