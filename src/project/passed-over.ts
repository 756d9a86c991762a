import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { EXTENSION, isSkipped, isWithin } from "./files.js";
import { currentProject } from "./project.js";

/** What a text editor or word processor adds to a name, often without showing it. */
const ADDED_EXTENSION = /\.malady\.(?:txt|rtf|docx?|odt)$/i;

/** Why the project leaves out a file of the current folder that looks meant for it, if it does. */
export function describePassedOver(): string | undefined {
  const names = readdirSync(".")
    .filter((name) => !isSkipped(name))
    .sort();
  const misnamed = names.find((name) => ADDED_EXTENSION.test(name));
  if (misnamed) return `"${misnamed}" is not read, since its name does not end in "${EXTENSION}".`;
  const { paths } = currentProject();
  const outside = names.find(
    (name) => name.endsWith(EXTENSION) && !paths.some((path) => isWithin(resolve(name), path)),
  );
  return outside && `"${outside}" is not read, since it lies outside the "paths" of malady.json.`;
}
