// Prints what `run` and `roll` played.
import { printable } from "../diagnostics/render.js";
import type { LogEvent } from "../runtime/events.js";
import { MINUTE } from "../runtime/time.js";
import type { Account, Rolls } from "../scenario/play.js";
import { clockFace, timeline, words, type Row } from "../scenario/timeline.js";
import { alignColumns } from "./columns.js";
import { FAILED } from "./failure.js";
import { print, printError, printJson } from "./output.js";

/** When, whose case if there are several, what was rolled, and what happened. `nameOf` adds who. */
export function describeTimeline(
  events: readonly LogEvent[],
  clock = 0,
  nameOf?: (subject: number) => string,
): string {
  const rows = timeline(events);
  const withSeconds = rows.some(({ time }) => (time + clock) % MINUTE !== 0);
  const caseOf = ({ of }: Row): string => (of.includes("/") ? words(of) : "");
  const several = nameOf || new Set(rows.map(caseOf).filter(Boolean)).size > 1;
  return alignColumns(
    rows.map((row, index) => [
      row.time === rows[index - 1]?.time ? "" : clockFace(row.time + clock, withSeconds),
      nameOf?.(row.events[0]!.subject) ?? "",
      several ? caseOf(row) : "",
      row.roll,
      row.happened,
    ]),
    process.stdout.columns,
  );
}

export function printChanges({ stats, startingStats }: Account): void {
  const changes = Object.entries(stats)
    .filter(([name, value]) => value !== startingStats[name])
    .map(([name, value]) => `${words(name)} ${value} (was ${startingStats[name]})`);
  if (changes.length > 0) print(`Stats: ${changes.join(", ")}`);
}

/** Ends either form of output: `json` is what the command adds to its JSON, if that was asked for. */
export function finishAccount(account: Account, rolls: Rolls, json: object | undefined): void {
  const { stats, events, problem, unusedTotals } = account;
  const seed = "seed" in rolls ? rolls.seed : undefined;
  const failure = problem !== undefined && { error: problem, diagnostics: [] };
  if (json) printJson({ ...json, stats, seed, ...failure, events });
  else if (seed !== undefined) print(`Repeat it with --seed ${seed}`);
  if (problem !== undefined) {
    printError(`error: ${printable(problem)}`);
    process.exitCode = FAILED;
  } else if (unusedTotals.length > 0) {
    printError(`warning: These rolls were not needed: ${unusedTotals.join(", ")}.`);
  }
}
