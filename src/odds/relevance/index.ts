import { eachMember } from "../../check/program/walk.js";
import { actionsOf } from "../../scenario/scenario.js";
import type { Cast } from "./cast.js";
import { DEATH, placeOfCase } from "./places.js";
import { Slice } from "./slice.js";

/** Whether the system, left to itself, could go on to kill. */
function systemIsRestless(cast: Cast): boolean {
  const { system } = cast.scenario.affliction;
  const slice = new Slice(cast, [DEATH, ...cast.afflictions.map(placeOfCase)], [system]);
  let restless = slice.whole;
  eachMember(system.members, (member) => (restless ||= "wait" in member && slice.keeps(member)));
  const { statements } = cast;
  return (
    restless ||
    statements.some(
      (node) => node.kind === "gain" && node.lasting && slice.needs(`condition ${node.condition}`),
    )
  );
}

/** All that bears on the outcome and on the `measured` places. */
export function sliceFor(cast: Cast, measured: readonly string[]): Slice {
  const { affliction } = cast.scenario;
  // An idle case still keeps the course going, which matters if anything else can happen meanwhile.
  const idleCasesCount =
    cast.afflictions.length > 1 &&
    (measured.length > 0 || actionsOf(cast.scenario).length > 0 || systemIsRestless(cast));
  const cases = idleCasesCount ? cast.afflictions : [affliction];
  return new Slice(cast, [DEATH, ...cases.map(placeOfCase), ...measured]);
}
