// What users made with the first release. The fixtures are frozen: mend the code, never them.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { check } from "../../src/check/index.js";
import { load } from "../../src/emit/evaluate.js";
import { bundledCatalogue } from "../../src/project/catalogue.js";
import { HOUR, MINUTE, restoreWorld } from "../../src/runtime/index.js";
import { runTests } from "../../src/testing/index.js";
import { typeErrors } from "../emit/built.js";
import venom from "../fixtures/release-1/generated/lantern/adder_venom.js";
import fever from "../fixtures/release-1/generated/lantern/marsh_fever.js";
import { ROOT, sourcesIn } from "../support.js";

const FOLDER = "test/fixtures/release-1";
const program = check(sourcesIn(FOLDER), { catalogue: bundledCatalogue() });

test("its source files still check, and pass their tests", () => {
  expect(program.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const { results } = runTests(program);
  expect(results.length).toBeGreaterThan(25);
  expect(results.flatMap(({ failure }) => failure ?? [])).toEqual([]);
});

test("its generated modules still pass tsc --strict", () => {
  const folder = `${ROOT}${FOLDER}/generated`;
  const modules = globSync("**/*.ts", { cwd: folder }).map((path) => ({ path }));
  expect(typeErrors(folder, modules)).toEqual([]);
});

describe.each([
  ["its own modules", () => [venom, fever]],
  [
    "its source, compiled today",
    () => ["adder_venom", "marsh_fever"].map((id) => load(program.find(`lantern/${id}`))),
  ],
])("its saved world, with %s", (_, definitions) => {
  // Saved at 25 minutes. Ada has lost 1 of 8 points spread over 2 hours, and her antivenom works
  // at 30 minutes. Bo has failed to resist marsh fever, and the table owes the roll for its onset.
  test("opens whole and plays on", () => {
    const saved = JSON.parse(readFileSync(`${ROOT}${FOLDER}/world.json`, "utf8"));
    const world = restoreWorld(saved, definitions());
    const [ada, bo] = world.subjects;
    expect([world.now, world.pending.dice, world.events]).toEqual([
      25 * MINUTE,
      "1d3",
      saved.events,
    ]);
    world.answer(1);
    world.advanceTo(4 * HOUR);
    expect([ada.name, ada.stat("Life"), ada.conditions]).toEqual(["Ada", 11, { delirious: 2 }]);
    expect([ada.cases[0].outcome, ada.cases[0].endedAt]).toEqual([
      "recovered",
      3 * HOUR + 10 * MINUTE,
    ]);
    expect([bo.base("Grit"), bo.cases[0].incubating, world.nextAt]).toEqual([
      12,
      true,
      24 * HOUR + 25 * MINUTE,
    ]);
  });
});
