// A "place" names one thing that can be read or written, such as `damage HP`.
import type { Affliction, Member, Statement } from "../../check/program/index.js";
import { placeOfVariable, type Cast } from "./cast.js";

export const DEATH = "death";

export function placeOfCase({ id }: Affliction): string {
  return `case ${id}`;
}

/** What a statement changes outside its own block and case. */
export function writesOf(cast: Cast, node: Statement): readonly string[] {
  switch (node.kind) {
    case "damage":
    case "heal":
    case "prevent":
      return cast
        .statsOf(node.stats)
        .map((stat) => `${node.permanently ? "base" : "damage"} ${stat}`);
    case "gain":
    case "lose":
      return [`condition ${node.condition}`];
    case "assign":
      return node.target.kind === "variable" && node.target.variable.owner === "system"
        ? [placeOfVariable(node.target.variable)]
        : [];
    case "report":
      return [`event ${node.event}`];
    case "inflict":
      return [placeOfCase(node.affliction)];
    case "in-each":
      return node.selectors.flatMap((selector) => cast.selected(selector).map(placeOfCase));
    case "immune": {
      // The system starts before the first exposure, and can ward off even that.
      const { affliction } = cast.scenario;
      const first = cast.actors.get(affliction.system)!.has(node) ? [affliction] : [];
      return [...first, ...cast.exposedLater].map(placeOfCase);
    }
    case "end":
      return node.outcome === "dead" ? [DEATH] : [];
    case "die":
      return [DEATH];
    default:
      return [];
  }
}

export function writesOfMember(member: Member): readonly string[] {
  if (member.kind === "grant") return [`condition ${member.condition}`];
  if (!("stats" in member)) return [];
  return member.stats.map(
    (stat) => `${member.kind === "unhealable" ? "damage" : "effect"} ${stat}`,
  );
}
