// Which of a case's variables and clocks can still be read, given how far the case has got.
import type {
  Affliction,
  Expression,
  Member,
  Rule,
  Stage,
  Statement,
  System,
} from "../../check/program/index.js";
import { blocksOf, eachMember, expressionsOf, operandsOf } from "../../check/program/walk.js";
import { addMember, addTreatment, type Code } from "../../emit/reach.js";
import type { Slice } from "./slice.js";

/** The keys of the variables read, the built-in values read, and `goto NAME` or `goto any`. */
type Uses = Set<string>;

const ANY_STAGE = "goto any";

function usesOf(slice: Slice, code: Code): Uses {
  const uses: Uses = new Set();
  const rules = new Set<Rule>();
  const expression = (node: Expression): void => {
    if (!slice.keeps(node)) return;
    if (node.kind === "variable") uses.add(node.variable.key);
    else if (node.kind === "built-in") uses.add(`built-in ${node.name}`);
    else if (node.kind === "call") rules.add(node.rule);
    operandsOf(node).forEach(expression);
  };
  const statement = (node: Statement): void => {
    if (!slice.keeps(node)) return;
    if (node.kind === "run") rules.add(node.call.rule);
    else if (node.kind === "goto")
      uses.add(node.stage.kind === "stage" ? `goto ${node.stage.name}` : ANY_STAGE);
    else if (node.kind === "assign" && (node.operator !== "=" || node.place))
      expression(node.target);
    (node.kind === "run" ? node.call.args : expressionsOf(node)).forEach(expression);
    for (const block of blocksOf(node)) block.forEach(statement);
  };
  code.expressions.forEach(expression);
  for (const block of code.blocks) block.forEach(statement);
  for (const rule of rules) rule.body.forEach(statement);
  return uses;
}

function runsOnlyOnEntry(member: Member): boolean {
  if (member.kind === "on") return ["exposure", "onset", "entry"].includes(member.trigger);
  return (
    member.kind === "duration" ||
    member.kind === "incubation" ||
    (member.kind === "variable" && member.role !== "parameter")
  );
}

/** The code of a scope's members; `later` leaves out what has run by the time the scope stands. */
function codeOfScope(slice: Slice, members: readonly Member[], later: boolean): Code {
  const code: Code = { blocks: [], expressions: [] };
  for (const member of members) {
    if (member.kind === "stage" || !slice.keeps(member) || (later && runsOnlyOnEntry(member)))
      continue;
    if (later && member.kind === "after" && !member.name) code.blocks.push(member.body);
    else eachMember([member], (inner) => slice.keeps(inner) && addMember(code, inner));
  }
  return code;
}

/** What `in each` blocks, anywhere, can do to a case. */
function usesFromOutside(slice: Slice): Uses {
  const { statements } = slice.cast;
  const blocks = statements.flatMap((node) => (node.kind === "in-each" ? [node.body] : []));
  return usesOf(slice, { blocks, expressions: [] });
}

/**
 * What can still be read: first during incubation, then once begun with no stage, then in each stage.
 */
export function stillRead(slice: Slice, definition: Affliction | System): ReadonlySet<string>[] {
  const { members } = definition;
  const throughout = codeOfScope(slice, members, true);
  if (definition.kind !== "system") {
    for (const treatment of definition.treatments)
      if (slice.keeps(treatment)) addTreatment(throughout, treatment);
    for (const { replaces, body } of definition.rules) if (replaces) throughout.blocks.push(body);
  }
  const always = [...usesOf(slice, throughout), ...usesFromOutside(slice)];
  const stages = members.filter((member): member is Stage => member.kind === "stage");
  const onEntering = stages.map((stage) => usesOf(slice, codeOfScope(slice, stage.members, false)));
  const runsOn = (index: number): string[] => {
    const next = stages[index + 1];
    return next && stages[index]!.members.some(({ kind }) => kind === "lasts")
      ? [`goto ${next.name}`]
      : [];
  };
  const onward = (first: Iterable<string>): Uses => {
    const uses = new Set([...always, ...first]);
    for (const use of uses) {
      stages.forEach(({ name }, index) => {
        if (use !== ANY_STAGE && use !== `goto ${name}`) return;
        for (const further of [...onEntering[index]!, ...runsOn(index)]) uses.add(further);
      });
    }
    return uses;
  };
  return [
    onward([...usesOf(slice, codeOfScope(slice, members, false)), ANY_STAGE]),
    onward([]),
    ...stages.map((stage, index) =>
      onward([...usesOf(slice, codeOfScope(slice, stage.members, true)), ...runsOn(index)]),
    ),
  ];
}
