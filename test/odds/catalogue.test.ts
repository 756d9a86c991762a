import { expect, test } from "vitest";
import { fullName } from "../../src/check/program/index.js";
import { exactOdds } from "../../src/odds/exact.js";
import { odds } from "../../src/odds/index.js";
import { afflictionsOf, wholeCatalogue } from "../support.js";
import { expectAgreement, total } from "./agreement.js";

const COURSES = 1500;
/** Ten years of any of 22 maladies, several at a time. */
const TOO_LARGE = ["adnd1/living_conditions"];

const program = wholeCatalogue();
const scenarios = afflictionsOf(program).map((affliction) => [
  fullName(affliction),
  { affliction },
]);
scenarios.push([
  "wfrp1/manbane, four doses",
  { affliction: program.find("wfrp1/manbane"), with: { doses: 4 } },
]);

test.each(scenarios.filter(([name]) => !TOO_LARGE.includes(name)))(
  "%s is exact, and simulation agrees",
  (_, scenario) => {
    const exact = exactOdds(scenario).odds;
    expect(total(Object.values(exact.outcomes)) + exact.unresolved).toBeCloseTo(1, 11);
    expect(exact.unresolved).toBeLessThan(1e-9);
    expectAgreement(exact.outcomes, odds(scenario, { simulate: COURSES }).outcomes, COURSES);
  },
);
