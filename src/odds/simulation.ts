// Odds by playing many courses of the whole, unsliced definition.
import { loaderFor } from "../emit/evaluate.js";
import { SeededDice } from "../runtime/dice.js";
import { Engine } from "../runtime/engine.js";
import { Course } from "../scenario/course.js";
import type { Scenario } from "../scenario/scenario.js";
import { GaugedEngine, gaugesFor, type Gauge, type Measure } from "./measures.js";
import { Cast } from "./relevance/cast.js";
import type { Method, Odds } from "./result.js";
import { addTo, gaugeSection, inner, orderedOutcomes, timeSection } from "./sections.js";

/** Counts of courses. It survives structured cloning, so workers can each make one. */
export interface Sample {
  courses: number;
  readonly outcomes: Map<string, number>;
  /** By outcome, then by seconds. */
  readonly times: Map<string, Map<number, number>>;
  /** By the place of the gauge, then by its reading. */
  readonly readings: Map<number, Map<number, number>>;
}

function gaugesByMeasure(scenario: Scenario, measures: readonly Measure[]): Gauge[][] {
  const cast = measures.length ? new Cast(scenario) : undefined;
  return measures.map((measure) => gaugesFor(cast!, measure));
}

export function sample(
  scenario: Scenario,
  courses: number,
  seed: number,
  measures: readonly Measure[] = [],
): Sample {
  const gauges = gaugesByMeasure(scenario, measures).flat();
  const gauged = gauges.length ? new GaugedEngine(gauges) : undefined;
  const course = new Course(
    scenario,
    loaderFor(scenario.affliction.system),
    gauged ?? new Engine(),
  );
  const timed = measures.includes("time");
  const counts: Sample = { courses, outcomes: new Map(), times: new Map(), readings: new Map() };
  course.engine.dice = new SeededDice(seed);
  for (let played = 0; played < courses; played++) {
    const position = course.begin();
    if (gauged) {
      gauged.readings = [];
      gauged.startingBase = position.subject.base;
    }
    const outcome = course.finish(position).outcome ?? "ongoing";
    addTo(counts.outcomes, outcome, 1);
    if (timed) addTo(inner(counts.times, outcome), course.secondsOf(position), 1);
    gauged?.readings.forEach((reading, index) => addTo(inner(counts.readings, index), reading, 1));
  }
  return counts;
}

/** Adds the second sample to the first. Both are of the same scenario and measures. */
export function pool(into: Sample, { courses, outcomes, times, readings }: Sample): Sample {
  into.courses += courses;
  for (const [outcome, count] of outcomes) addTo(into.outcomes, outcome, count);
  for (const [outcome, counts] of times)
    for (const [seconds, count] of counts) addTo(inner(into.times, outcome), seconds, count);
  for (const [gauge, counts] of readings)
    for (const [reading, count] of counts) addTo(inner(into.readings, gauge), reading, count);
  return into;
}

/** Half the width of Wilson's 95% interval, which stays honest at no hits. */
function marginOf(hits: number, courses: number): number {
  const z = 1.96;
  return (z * Math.sqrt((hits * (courses - hits)) / courses + (z * z) / 4)) / (courses + z * z);
}

/** `measures` are those that the sample was taken with. */
export function oddsOfSample(
  scenario: Scenario,
  counts: Sample,
  measures: readonly Measure[],
  reason: string,
): Odds {
  const { courses } = counts;
  const method = (hits: Iterable<number>): Method => ({
    method: "simulated",
    courses,
    margin: Math.max(...[...hits].map((count) => marginOf(count, courses))),
    reason,
  });
  let place = 0;
  const sections = gaugesByMeasure(scenario, measures).map((gauges, index) => {
    const measure = measures[index]!;
    const readings = gauges.map((gauge) => {
      const spread = [...inner(counts.readings, place++)].map(([points, count]) => ({
        points,
        chance: count / courses,
      }));
      return [gauge, spread] as const;
    });
    const section =
      measure === "time" ? timeSection(counts.times, courses) : gaugeSection(measure, readings);
    return [measure, { ...method([courses / 2]), ...section }] as const;
  });
  return {
    ...method(counts.outcomes.values()),
    outcomes: orderedOutcomes(scenario.affliction.system.outcomes.values, counts.outcomes, courses),
    unresolved: 0,
    ...Object.fromEntries(sections),
  };
}
