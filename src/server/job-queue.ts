// Hands jobs to the host one at a time, and drops them all when anything is edited.
import { LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { Analysis } from "./analysis.js";
import { runJob, type Job, type JobResult } from "./jobs.js";
import type { Workspace } from "./workspace.js";

/** Odds wait for a pause in the typing, so that a thread is not started for every key. */
const PAUSE_MILLISECONDS = 400;

interface Waiting {
  readonly job: Job;
  readonly resolve: (result: JobResult) => void;
  readonly reject: (error: unknown) => void;
}

export class JobQueue {
  private readonly results = new Map<string, Promise<JobResult>>();
  private waiting: Waiting[] = [];
  private running: (Waiting & { readonly controller: AbortController }) | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly workspace: Workspace) {
    workspace.onChange(() => this.cancel());
  }

  result(kind: Job["kind"], { file, options }: Analysis, start: number): Promise<JobResult> {
    const key = `${kind} ${start} ${file.path}`;
    let result = this.results.get(key);
    if (result) return result;
    const job = { kind, file, context: options.context, start };
    result = new Promise((resolve, reject) => {
      if (kind === "odds") this.waiting.push({ job, resolve, reject });
      else {
        // Somebody is waiting for a test, so it goes ahead of any odds, even those begun.
        const interrupted = this.running?.job.kind === "odds" ? [this.stop()!] : [];
        this.waiting.unshift({ job, resolve, reject }, ...interrupted);
      }
    });
    this.results.set(key, result);
    this.next();
    return result;
  }

  private stop(): Waiting | undefined {
    const { running } = this;
    this.running = undefined;
    running?.controller.abort();
    return running;
  }

  private cancel(): void {
    for (const each of [this.stop(), ...this.waiting]) {
      each?.reject(new ResponseError(LSPErrorCodes.ContentModified, "The text has changed."));
    }
    this.waiting = [];
    this.results.clear();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.next();
    }, PAUSE_MILLISECONDS);
  }

  private next(): void {
    const [first] = this.waiting;
    if (!first || this.running || (this.pause !== undefined && first.job.kind === "odds")) return;
    this.waiting.shift();
    const running = (this.running = { ...first, controller: new AbortController() });
    const { run, catalogue } = this.workspace.host;
    const finish = (result: JobResult): void => {
      if (this.running !== running) return;
      this.running = undefined;
      running.resolve(result);
      this.next();
    };
    const work = async (): Promise<JobResult> =>
      run ? run(first.job, running.controller.signal) : runJob(first.job, catalogue);
    work().then(finish, (error: Error) => finish({ kind: "refused", message: error.message }));
  }
}
