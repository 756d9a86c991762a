import { loaderFor } from "../emit/evaluate.js";
import { SeededDice } from "../runtime/dice.js";
import { Course } from "../scenario/course.js";
import type { Scenario } from "../scenario/scenario.js";

const COURSES = 20_000;

/** Seeded, so that a test gives the same result every time. */
export function oddsInTest(scenario: Scenario, outcome: string): number {
  const course = new Course(scenario, loaderFor(scenario.affliction.system));
  course.engine.dice = new SeededDice(1);
  let count = 0;
  for (let played = 0; played < COURSES; played++) {
    if ((course.finish(course.begin()).outcome ?? "ongoing") === outcome) count++;
  }
  return count / COURSES;
}
