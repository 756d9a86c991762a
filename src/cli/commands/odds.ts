import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Option, type Command } from "commander";
import { printable } from "../../diagnostics/render.js";
import type { Method, Odds, OddsOptions } from "../../odds/result.js";
import type { Sources } from "../../odds/sources.js";
import { compare } from "../../odds/studies/compare.js";
import { deliveries } from "../../odds/studies/delivery.js";
import { solve } from "../../odds/studies/solve.js";
import type { Study } from "../../odds/studies/study.js";
import { sweep } from "../../odds/studies/sweep.js";
import { leastSure } from "../../odds/summaries.js";
import { UsageError } from "../../project/errors.js";
import { existingPath, resolveTyped } from "../../project/files.js";
import type { Scenario } from "../../scenario/scenario.js";
import { words } from "../../scenario/timeline.js";
import { readSeed } from "../dice-flags.js";
import { repeatable } from "../flags.js";
import { openSources } from "../lookup.js";
import { comparisonCsv, oddsCsv, solutionCsv, sweepCsv } from "../odds/csv.js";
import { deliveryText, oddsText } from "../odds/odds-text.js";
import { readCompare, readCount, readMeasures, readSolve, readSweep } from "../odds/study-flags.js";
import { comparisonText, describeWhen, solutionText, sweepText } from "../odds/study-text.js";
import type * as Drawing from "../odds/svg.js";
import { conductInThreads } from "../odds/threads.js";
import { print, printError, printJson } from "../output.js";
import { addScenarioFlags, nameOf, readScenario, type ScenarioFlags } from "../scenario-flags.js";

type Flags = ScenarioFlags & { readonly measures: readonly string[] } & Readonly<
    Partial<
      Record<
        "sweep" | "at" | "solve" | "target" | "simulate" | "seed" | "threads" | "svg" | "chart",
        string
      > &
        Record<"compare" | "json" | "csv", boolean>
    >
  >;

export default function define(command: Command): void {
  const option = (flags: string, description: string, ...rivals: string[]): Command =>
    command.addOption(new Option(flags, description).conflicts(rivals));
  addScenarioFlags(command).addOption(
    repeatable("--measures <LIST>", "what else to find: time, losses, reached or all"),
  );
  option("--sweep <NAME=RANGE>", "a table across a stat, parameter or argument: CON=6..18");
  option("--compare", "set each treatment and remedy beside none", "sweep", "solve");
  option("--at <TIME>", "when --compare gives them: a time from exposure (default: onset)");
  option("--solve <NAME[=RANGE]>", "find the value that comes nearest the --target", "sweep");
  option("--target <OUTCOME=N%>", "the chance that --solve aims for: dead=10%");
  option("--simulate <N>", "play N courses in place of exact odds");
  option("--seed <N>", "the dice of a simulation (default: 1)");
  option("--threads <N>", "how many threads simulate (default: one for each core)");
  option("--json", "print JSON");
  option("--csv", "print CSV", "json");
  option("--svg <FILE>", "draw a chart too");
  const chart = new Option(
    "--chart <KIND>",
    "what --svg draws of one scenario (default: survival)",
  );
  command
    .addOption(chart.choices(["survival", "outcomes"]).conflicts(["sweep", "solve", "compare"]))
    .action(odds);
}

/** What was found, in each form. */
interface Report {
  readonly json: object;
  text(): string;
  csv(): string;
  chart(drawing: typeof Drawing, title: string): Parameters<typeof Drawing.svgOf>[0];
}

function methodOf(rows: readonly { readonly odds: Odds }[]): Method["method"] {
  return leastSure(rows.map(({ odds }) => odds)).method;
}

function* single(scenario: Scenario, flags: Flags): Study<Report> {
  const found = yield { scenario, label: scenario.affliction.title };
  const actions = deliveries(scenario).map((delivery, index) => {
    const action = scenario.schedule![index]!;
    return { type: action.type, name: nameOf(action), time: action.at, delivery };
  });
  const notes = actions.flatMap(({ name, time, delivery }) => {
    const note = deliveryText(delivery);
    return note ? `\n${words(name)}, ${describeWhen(time)} (from simulated cases): ${note}` : [];
  });
  return {
    json: { ...found, ...(actions.length > 0 && { actions }) },
    text: () => oddsText(found) + (notes.length > 0 ? `\n${notes.join("")}` : ""),
    csv: () => oddsCsv(found),
    chart: ({ outcomeChart, survivalChart }, title) =>
      flags.chart === "outcomes" ? outcomeChart(title, found) : survivalChart(title, found.time!),
  };
}

function* study(sources: Sources, scenario: Scenario, flags: Flags): Study<Report> {
  if (flags.sweep !== undefined) {
    const found = yield* sweep(sources, scenario, readSweep("--sweep", flags.sweep, scenario));
    return {
      json: { method: methodOf(found.rows), ...found },
      text: () => sweepText(found),
      csv: () => sweepCsv(found),
      chart: ({ sweepChart }, title) => sweepChart(title, found),
    };
  }
  if (flags.solve !== undefined) {
    const found = yield* solve(sources, scenario, readSolve(flags.solve, flags.target, scenario));
    return {
      json: { method: methodOf(found.rows), ...found },
      text: () => solutionText(found),
      csv: () => solutionCsv(found),
      chart: ({ sweepChart }, title) => sweepChart(title, found),
    };
  }
  if (!flags.compare) return yield* single(scenario, flags);
  const found = yield* compare(
    sources,
    scenario,
    readCompare(flags.at, scenario.affliction.system),
  );
  return {
    json: { method: methodOf([{ odds: found.untreated }, ...found.rows]), ...found },
    text: () => comparisonText(found),
    csv: () => comparisonCsv(found),
    chart: ({ comparisonChart }, title) =>
      comparisonChart(`${title}, treated ${describeWhen(found.at)}`, found),
  };
}

function readOptions(flags: Flags): OddsOptions {
  const companions = [
    ["at", "compare"],
    ["target", "solve"],
    ["chart", "svg"],
  ] as const;
  for (const [flag, needed] of companions) {
    if (flags[flag] !== undefined && flags[needed] === undefined)
      throw new UsageError(`--${flag} goes with --${needed}.`);
  }
  const { svg, chart, sweep, solve, compare, simulate, seed } = flags;
  const drawsSurvival = svg !== undefined && chart !== "outcomes" && !(sweep ?? solve ?? compare);
  return {
    measures: readMeasures([...flags.measures, drawsSurvival ? "time" : ""]),
    simulate: simulate === undefined ? undefined : readCount("--simulate", simulate),
    seed: seed === undefined ? undefined : readSeed(seed),
  };
}

/** Checked before the work, which may be long. The ending keeps a slip from overwriting a source. */
function chartPath(typed: string): string {
  if (!/\.svg$/i.test(typed))
    throw new UsageError(`--svg "${typed}": The name of the file must end in .svg.`);
  const path = resolveTyped(typed);
  existingPath(dirname(path));
  return path;
}

async function odds(name: string, flags: Flags): Promise<void> {
  const options = readOptions(flags);
  const threads = flags.threads === undefined ? undefined : readCount("--threads", flags.threads);
  const path = flags.svg === undefined ? undefined : chartPath(flags.svg);
  const sources = openSources(flags.from);
  const scenario = readScenario(name, flags, sources.program);
  const report = await conductInThreads(study(sources, scenario, flags), options, threads);

  const { title, system } = scenario.affliction;
  if (path !== undefined) {
    const drawing = await import("../odds/svg.js");
    writeFileSync(path, drawing.svgOf(report.chart(drawing, title)));
  }
  if (flags.json) printJson(report.json);
  else if (flags.csv) print(report.csv());
  else print(printable(`${title} (${system.title})\n\n${report.text()}`));
  if (path !== undefined) printError(`Drew ${flags.svg}.`);
}
