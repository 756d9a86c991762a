// A thread that works out odds. It is handed checked definitions, so it needs no parser.
import { parentPort } from "node:worker_threads";
import type { ExactOdds } from "../../odds/exact.js";
import { exactPart, type Measure, type OddsOptions } from "../../odds/index.js";
import { batchesIn, emptySample, Sampler, type Sample } from "../../odds/simulation.js";
import { MaladyError, type ErrorCode } from "../../runtime/errors.js";
import type { Scenario } from "../../scenario/scenario.js";

export interface Simulation {
  readonly scenario: Scenario;
  readonly courses: number;
  readonly seed: number;
  readonly measures: readonly Measure[];
  /** In shared memory: the next batch that nobody has taken. */
  readonly nextBatch: Int32Array;
}

export type Job = Simulation | { readonly scenario: Scenario; readonly options: OddsOptions };

/** A simulation sends `counts` as it goes. Any other reply ends the job. */
export interface Reply {
  readonly counts?: Sample;
  readonly exact?: ExactOdds;
  readonly refusal?: { readonly code: ErrorCode; readonly message: string };
}

const MILLISECONDS_BETWEEN_REPLIES = 100;

function reply(message: Reply): void {
  parentPort!.postMessage(message);
}

function simulate({ scenario, courses, seed, measures, nextBatch }: Simulation): void {
  const sampler = new Sampler(scenario, courses, seed, measures);
  let counts = emptySample();
  let repliedAt = performance.now();
  for (let batch; (batch = Atomics.add(nextBatch, 0, 1)) < batchesIn(courses);) {
    sampler.play(batch, counts);
    if (performance.now() - repliedAt < MILLISECONDS_BETWEEN_REPLIES) continue;
    reply({ counts });
    [counts, repliedAt] = [emptySample(), performance.now()];
  }
  reply({ counts });
  reply({});
}

parentPort!.on("message", (job: Job) => {
  try {
    if ("options" in job) reply({ exact: exactPart(job.scenario, job.options) });
    else simulate(job);
  } catch (error) {
    if (!(error instanceof MaladyError)) throw error;
    reply({ refusal: { code: error.code, message: error.message } });
  }
});
