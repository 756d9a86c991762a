import { Option, type Command } from "commander";
import { check } from "../../check/index.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { choose } from "../../project/errors.js";
import { FAILED } from "../failure.js";
import { jsonFlag, pathsArgument } from "../flags.js";
import { count, print, printJson } from "../output.js";
import { readToJudge } from "../own-sources.js";

interface Flags {
  readonly json?: boolean;
  readonly format: (typeof FORMATS)[number];
  readonly denyWarnings?: boolean;
}

const FORMATS = ["text", "github"] as const;

export default function define(command: Command): void {
  command
    .addArgument(pathsArgument())
    .addOption(
      new Option("--format <FORMAT>", `one of: ${FORMATS.join(", ")}`)
        .argParser((typed) => choose(typed, FORMATS, "format"))
        .default("text")
        .conflicts("json"),
    )
    .option("--deny-warnings", "fail on warnings too")
    .addOption(jsonFlag())
    .action(checkPaths);
}

async function printDiagnostics(diagnostics: readonly Diagnostic[], flags: Flags): Promise<void> {
  // Most checks find nothing, and need not wait for the code that draws frames.
  const render = await import("../diagnostics.js");
  if (flags.json) printJson({ diagnostics: diagnostics.map(render.diagnosticRecord) });
  else if (flags.format === "github") print(diagnostics.map(render.renderForGitHub).join("\n"));
  else print(`${render.describeDiagnostics(diagnostics)}\n`);
}

async function checkPaths(paths: string[], flags: Flags): Promise<void> {
  const sources = await readToJudge(paths);
  const { diagnostics } = check(sources.files, sources);
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length - errors;
  if (errors > 0 || (flags.denyWarnings && warnings > 0)) process.exitCode = FAILED;
  if (flags.json || diagnostics.length > 0) await printDiagnostics(diagnostics, flags);
  if (flags.json) return;
  const found =
    diagnostics.length > 0
      ? `${count(errors, "error")}, ${count(warnings, "warning")}`
      : "no mistakes";
  print(`Checked ${count(sources.files.length, "file")}: ${found}.`);
}
