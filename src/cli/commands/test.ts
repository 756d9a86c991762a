import type { Command } from "commander";
import colours from "picocolors";
import { check } from "../../check/index.js";
import { describePlace, printable, renderFrame } from "../../diagnostics/render.js";
import { lineOf, type SourceFile, type Span } from "../../diagnostics/source.js";
import { runTests, type TestResult, type Unreached } from "../../testing/index.js";
import { describeTimeline } from "../account.js";
import { alignColumns } from "../columns.js";
import { FAILED, stopOnErrors } from "../failure.js";
import { jsonFlag, pathsArgument } from "../flags.js";
import { count, print, printJson } from "../output.js";
import { readToJudge } from "../own-sources.js";

interface Flags {
  readonly coverage?: boolean;
  readonly json?: boolean;
}

type Failed = TestResult & { readonly failure: NonNullable<TestResult["failure"]> };

const MOST_TIMELINE_LINES = 20;

export default function define(command: Command): void {
  command
    .addArgument(pathsArgument())
    .option("--coverage", "name the stages, treatments, rules and arms that no test reaches")
    .addOption(jsonFlag())
    .action(testPaths);
}

/** The text of a line, without its indent. */
function lineSpan(file: SourceFile, line: number): Span {
  const lines = file.text.split(/(?<=\n|\r(?!\n))/);
  const text = lines[line - 1] ?? "";
  const start = lines.slice(0, line - 1).join("").length + text.length - text.trimStart().length;
  return { file, start, end: start + text.trim().length };
}

function describeFailure({ test, failure, events }: Failed): string {
  const at = lineSpan(test.at.file, failure.line);
  const lines = describeTimeline(events).split("\n").filter(Boolean);
  const last = lines.slice(-MOST_TIMELINE_LINES).map((line) => `  ${line}`);
  return [
    `${describePlace(at)}: ${colours.red("failed")}: ${colours.bold(printable(test.title))}`,
    renderFrame(at),
    printable(failure.message),
    ...(lines.length > 0
      ? [lines.length > last.length ? "What happened last:" : "What happened:"]
      : []),
    ...last,
    "",
  ].join("\n");
}

function describeUnreached(unreached: readonly Unreached[]): string {
  if (unreached.length === 0) return "The tests reach every stage, treatment, rule and arm.";
  const rows = unreached.map(({ at, kind, name, of }) => [
    describePlace(at),
    `${kind} ${name}`,
    of,
  ]);
  return `No test reaches:\n${alignColumns(rows)}\n`;
}

async function testPaths(paths: string[], flags: Flags): Promise<void> {
  const sources = await readToJudge(paths);
  const program = check(sources.files, sources);
  stopOnErrors(program.diagnostics);
  const { results, unreached } = runTests(program, { coverage: flags.coverage === true });
  const failures = results.filter((result): result is Failed => result.failure !== undefined);
  const passed = results.length - failures.length;
  if (failures.length > 0) process.exitCode = FAILED;
  if (flags.json) {
    return printJson({
      passed,
      failed: failures.length,
      failures: failures.map(({ test, failure }) => ({
        title: test.title,
        file: test.at.file.path,
        ...failure,
      })),
      unreached: flags.coverage
        ? unreached.map(({ at, kind, ...rest }) => ({
            type: kind,
            ...rest,
            file: at.file.path,
            line: lineOf(at),
          }))
        : undefined,
    });
  }
  for (const failed of failures) print(describeFailure(failed));
  if (flags.coverage) print(describeUnreached(unreached));
  print(`${count(passed, "test")} passed, ${failures.length} failed.`);
}
