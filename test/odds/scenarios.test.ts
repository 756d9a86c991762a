// Exact odds run a slice of the rules, and simulation all of them, so each checks the other.
import { expect, test } from "vitest";
import { exactOdds } from "../../src/odds/exact.js";
import { odds } from "../../src/odds/index.js";
import { wholeCatalogue } from "../support.js";
import { expectAgreement } from "./agreement.js";
import { scenariosOf } from "./scenarios.js";

const COURSES = 1000;
const ENTRIES = [
  "lantern/adder_venom",
  "lantern/marsh_fever",
  "adnd1/blood",
  "dnd5e/sight_rot",
  "gurps3/anthrax",
  "runequest3/cold",
  "wfrp1/manbane",
];
const program = wholeCatalogue();

function figuresOf({ outcomes, reached, losses, time }) {
  const figures = { ...outcomes };
  const add = (name, chance) => (figures[name] = (figures[name] ?? 0) + chance);
  for (const kind of ["stages", "conditions"])
    for (const [name, chance] of Object.entries(reached[kind])) add(`${kind} ${name}`, chance);
  for (const kind of ["worst", "permanent"]) {
    for (const [stat, spread] of Object.entries(losses[kind]))
      for (const { points, chance } of spread) if (points) add(`${kind} ${stat} ${points}`, chance);
  }
  for (const { outcome, seconds, chance } of time.endings)
    add(`${outcome} near ${Math.round(8 * Math.log1p(seconds))}`, chance);
  return figures;
}

test.each(ENTRIES)("%s: every measure is exact, and simulation agrees", (name) => {
  const scenario = { affliction: program.find(name) };
  const measures = ["time", "losses", "reached"];
  const exact = exactOdds(scenario, measures);
  expect(exact.missing).toEqual([]);
  const simulated = odds(scenario, { measures, simulate: COURSES });
  expectAgreement(figuresOf(exact.odds), figuresOf(simulated), COURSES);
});

const scenarios = ENTRIES.flatMap((name) =>
  scenariosOf(program, program.find(name), 1)
    // Two cases at once often pass the budget, and that takes seconds to find.
    .filter(
      ([, { schedule }]) => schedule?.[0].type !== "expose" || name.startsWith("lantern/marsh"),
    )
    // So do the treatments that roll a kept d100 again.
    .filter(([label]) => !["treat healers_care", "treat lesser_antitoxin"].includes(label))
    .map(([label, scenario]) => [name, label, scenario]),
);

test.each(scenarios)("%s, %s: simulation agrees", (_, __, scenario) => {
  const exact = exactOdds(scenario).odds;
  expectAgreement(exact.outcomes, odds(scenario, { simulate: COURSES }).outcomes, COURSES);
});
