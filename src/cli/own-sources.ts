import { EXTENSION } from "../project/files.js";
import { describePassedOver } from "../project/passed-over.js";
import { readSources, selectPaths, type Sources } from "../project/project.js";
import { printError } from "./output.js";

/** The PATHs, or else the project. "No mistakes" must not seem to cover a file that was not read. */
export async function readToJudge(paths: readonly string[]): Promise<Sources> {
  const sources = readSources(selectPaths(paths));
  const passedOver =
    (paths.length === 0 && describePassedOver()) ||
    (sources.files.length === 0 && `No file was found whose name ends in "${EXTENSION}".`);
  if (passedOver) {
    const { printable } = await import("../diagnostics/render.js");
    printError(`warning: ${printable(passedOver)}`);
  }
  return sources;
}
