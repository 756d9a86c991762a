// Scenarios that use all that an entry offers: its treatments, circumstances, events and remedies.
import { eachMember } from "../../src/check/program/walk.js";
import { remediesOf } from "../../src/odds/resolving.js";
import { dialsOf } from "../../src/odds/studies/dials.js";
import { SeededDice } from "../../src/runtime/dice.js";
import { play } from "../../src/scenario/play.js";

/** Labelled scenarios, the same for a seed. */
export function scenariosOf(program, affliction, seed) {
  const dice = new SeededDice(seed);
  const pick = (list) => list[dice.roll({ count: 1, sides: list.length, keep: 0 }) - 1];
  const { system } = affliction;
  const dials = dialsOf({ affliction });
  // Times at which something can still be happening.
  const times = [1, 2, 3, 4]
    .flatMap((n) => play({ affliction }, { seed: n }).events.slice(0, 30))
    .map(({ time }) => time);
  const when = () => pick(times) + pick([0, 0, 1]);
  const scaled = (factor) =>
    Object.fromEntries(
      dials
        .filter(({ role }) => role === "stat")
        .map(({ name, current }) => [name, Math.round(current * factor)]),
    );
  const otherValue = (name) => {
    const { choices, between, current, type } = dials.find((dial) => dial.name === name) ?? {};
    if (choices) return pick(choices.filter((choice) => choice !== current));
    if (type !== "number" || typeof current !== "number") return undefined;
    return between && current + 1 > between[1] ? current - 1 : current + 1;
  };
  const needsNothing = ({ inputs }) => inputs.every(({ fallback }) => fallback !== undefined);

  const found = [
    ["weak", { stats: scaled(0.6) }],
    ["strong", { stats: scaled(1.3), vector: affliction.vectors.at(-1) }],
    ["exposed again", { schedule: [{ type: "expose", affliction, at: when() }] }],
  ];
  const others = program.definitions.filter((d) => d.kind === "affliction" && d.system === system);
  const other = pick(others);
  found.push([
    `with ${other.id}`,
    { schedule: [{ type: "expose", affliction: other, at: when() }] },
  ]);
  const remedies = remediesOf(program, system.id);
  for (const given of [...affliction.treatments, ...(remedies.length ? [pick(remedies)] : [])]) {
    if (!needsNothing(given)) continue;
    const remedy = given.kind === "remedy" ? given : undefined;
    const action = { type: "treat", name: given.id, remedy, at: when() };
    found.push([`treat ${given.id}`, pick([{ atOnset: action }, { schedule: [action] }])]);
  }
  for (const { id } of [...affliction.events, ...system.events].filter(needsNothing))
    found.push([`event ${id}`, { schedule: [{ type: "report", name: id, at: when() }] }]);
  eachMember([...affliction.members, ...system.members], ({ role, name }) => {
    const value = role === "circumstance" || role === "parameter" ? otherValue(name) : undefined;
    if (value === undefined) return;
    const given = { [name]: value };
    if (role === "parameter") found.push([`with ${name}`, { with: given }]);
    else found.push([`set ${name}`, { schedule: [{ type: "set", with: given, at: when() }] }]);
  });
  return found.map(([label, scenario]) => [label, { ...scenario, affliction }]);
}
