// Whether something can kill by way of its system's rules, such as `when Life <= 0 { die }`.
import type { System } from "../program/index.js";
import { subjectOf } from "./assumptions.js";
import { Parts } from "./survey.js";

/** Stands for a stat that is only chosen in play. */
const ANY_STAT = "*";

export function harmsFatally(parts: Parts, system: System): boolean {
  return changesAny(parts, deadlyNames(system));
}

function changesAny(parts: Parts, names: ReadonlySet<string>): boolean {
  return changedBy(parts).some((name) => names.has(name) || (name === ANY_STAT && names.size > 0));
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
    for (const parts of rules.filter(
      (rule) => rule.statements.some(({ kind }) => kind === "die") || changesAny(rule, deadly),
    )) {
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
