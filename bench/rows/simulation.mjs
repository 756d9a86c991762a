import { readFileSync } from "node:fs";
import { join } from "node:path";
import { NumberGenerator, Parser } from "@dice-roller/rpg-dice-roller";
import { root } from "../../scripts/support.mjs";
import { bestTimes, importSource, ms } from "../support.mjs";

const COURSES = 20_000;
const ROUNDS = 7;

export default async function measure() {
  const { check, Course, loaderFor, SeededDice } = await importSource(`
    export { check } from "./src/check/index.js";
    export { loaderFor } from "./src/emit/evaluate.js";
    export { SeededDice } from "./src/runtime/dice.js";
    export { Course } from "./src/scenario/course.js";`);
  const files = ["lantern.malady", "marsh-fever.malady"].map((path) => ({
    path,
    text: readFileSync(join(root, "examples", path), "utf8"),
  }));
  const affliction = check(files).find("lantern/marsh_fever");

  function simulate(log) {
    const course = new Course({ affliction }, loaderFor(affliction.system));
    course.engine.dice = new SeededDice(1);
    course.engine.log = log;
    for (let played = 0; played < COURSES; played++) course.finish(course.begin());
    return log;
  }

  // The same seed with the log on tells which dice those courses roll.
  const notations = simulate([]).flatMap((event) => event.dice ?? []);
  const parsed = new Map([...new Set(notations)].map((text) => [text, Parser.parse(text)[0]]));
  const dice = notations.map((text) => parsed.get(text));
  // Its default generator, named so that a new default cannot slow it unseen.
  NumberGenerator.generator.engine = NumberGenerator.engines.nativeMath;
  const rollAll = () => dice.reduce((sum, die) => sum + die.roll().value, 0);

  const [ours, theirs] = await bestTimes([() => simulate(undefined), rollAll], ROUNDS);
  return {
    measure: "whole courses of marsh fever, log off, against rpg-dice-roller rolling their dice",
    reach: "3 times faster",
    measured: `${(theirs / ours).toFixed(1)} times faster`,
    met: theirs / ours >= 3,
    detail: `${ms(ours)} for ${COURSES} courses against ${ms(theirs)} for their ${dice.length} rolls, best of ${ROUNDS}`,
  };
}
