// Answers a study's questions in worker threads, whose heaps have a hard limit. Nothing listens
// for Ctrl-C, so it ends the process at once.
import { availableParallelism } from "node:os";
import { Worker, type ResourceLimits } from "node:worker_threads";
import type { ExactOdds } from "../../odds/exact.js";
import { completed, DEFAULT_COURSES, DEFAULT_SEED, exactPart } from "../../odds/index.js";
import type { Odds, OddsOptions } from "../../odds/result.js";
import { batchesIn, emptySample, pool, type Sample } from "../../odds/simulation.js";
import type { Question, Study } from "../../odds/studies/study.js";
import { MaladyError } from "../../runtime/errors.js";
import { Progress } from "./progress.js";
import type { Job, Reply } from "./worker.js";

const EXACT_HEAP = { maxOldGenerationSizeMb: 300, maxYoungGenerationSizeMb: 32 };
const SIMULATION_HEAP = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 6 };
/** Each takes about 20 MB, and the whole command stays under 512. */
const MOST_THREADS = 16;

function startThread(resourceLimits: ResourceLimits): Worker {
  return new Worker(new URL("odds-worker.cjs", import.meta.url), { resourceLimits });
}

function run(thread: Worker, job: Job, onCounts?: (counts: Sample) => void): Promise<Reply> {
  return new Promise((resolve, reject) => {
    thread.removeAllListeners("message").removeAllListeners("error");
    thread.on("error", reject).on("message", (reply: Reply) => {
      try {
        if (reply.refusal) throw new MaladyError(reply.refusal.code, reply.refusal.message);
        if (reply.counts) onCounts?.(reply.counts);
        else resolve(reply);
      } catch (error) {
        reject(error);
      }
    });
    thread.postMessage(job);
  });
}

class Crew {
  /** One for exact odds or several for simulation, and never both. */
  private threads: Worker[] = [];
  private heap: ResourceLimits | undefined;

  constructor(
    private readonly options: OddsOptions,
    private readonly cores: number,
    private readonly progress: Progress,
  ) {}

  async dismiss(): Promise<void> {
    await Promise.all(this.threads.splice(0).map((thread) => thread.terminate()));
  }

  private async hire(count: number, heap: ResourceLimits): Promise<Worker[]> {
    if (heap !== this.heap) await this.dismiss();
    this.heap = heap;
    while (this.threads.length < count) this.threads.push(startThread(heap));
    return this.threads;
  }

  private async exactly({ scenario, label }: Question): Promise<ExactOdds> {
    const { options } = this;
    if (options.simulate !== undefined) return exactPart(scenario, options);
    this.progress.show(label, "working out exact odds");
    const [thread] = await this.hire(1, EXACT_HEAP);
    try {
      return (await run(thread!, { scenario, options })).exact!;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      const reason = `its states take more than ${EXACT_HEAP.maxOldGenerationSizeMb} MB`;
      return { odds: undefined, missing: options.measures ?? [], reason };
    }
  }

  async answer(question: Question): Promise<Odds> {
    const exact = await this.exactly(question);
    if (exact.reason === undefined) return exact.odds!;
    const { scenario, label } = question;
    const { simulate: courses = DEFAULT_COURSES, seed = DEFAULT_SEED } = this.options;
    const nextBatch = new Int32Array(new SharedArrayBuffer(4));
    const job = { scenario, courses, seed, measures: exact.missing, nextBatch };
    const total = emptySample();
    const add = (counts: Sample): void =>
      this.progress.show(label, "simulating", pool(total, counts).courses / courses);
    add(emptySample());
    const count = Math.min(this.cores, MOST_THREADS, batchesIn(courses));
    const threads = await this.hire(count, SIMULATION_HEAP);
    await Promise.all(threads.map((thread) => run(thread, job, add)));
    return completed(scenario, exact, total);
  }
}

export async function conductInThreads<Finding>(
  study: Study<Finding>,
  options: OddsOptions,
  cores: number = availableParallelism(),
): Promise<Finding> {
  const progress = new Progress();
  const crew = new Crew(options, cores, progress);
  try {
    let step = study.next();
    while (!step.done) step = study.next(await crew.answer(step.value));
    return step.value;
  } finally {
    progress.clear();
    await crew.dismiss();
  }
}
