import { dirname } from "node:path";
import type { SourceFile } from "../diagnostics/source.js";
import { bundledCatalogue, catalogueFolder, type BundledCatalogue } from "./catalogue.js";
import {
  displayPath,
  existingPath,
  isFolder,
  isWithin,
  readSource,
  sourcesAt,
  sourcesIn,
} from "./files.js";
import { findSettings, type Settings } from "./settings.js";

/** Which files to read, as absolute paths. */
export interface Selection {
  /** The files asked about. */
  readonly files: readonly string[];
  /** Other files, which only supply definitions. */
  readonly context: readonly string[];
}

/** What `check` takes: `check(sources.files, sources)`. */
export interface Sources {
  readonly files: readonly SourceFile[];
  readonly context: readonly SourceFile[];
  readonly catalogue: BundledCatalogue;
}

/** The nearest `malady.json`'s project, or else the folder itself. */
export function currentProject(folder: string = process.cwd()): Settings {
  return findSettings(folder) ?? { root: folder, paths: [folder], out: undefined };
}

/** The catalogue supplies its own files, and only those that are needed. */
function ownFiles(paths: readonly string[]): string[] {
  const catalogue = catalogueFolder();
  return paths.filter((path) => !isWithin(path, catalogue)).flatMap(sourcesAt);
}

export function folderOf(path: string): string {
  return isFolder(path) ? path : dirname(path);
}

/** The project that a path draws on: the nearest to it, or else the current one. */
export function projectNear(path: string): Settings | undefined {
  return findSettings(folderOf(path)) ?? findSettings(process.cwd());
}

/** Its project's files and, if it is a file that lies outside them, the files beside it. */
function contextOf(path: string): string[] {
  const paths = projectNear(path)?.paths ?? [];
  if (paths.some((listed) => isWithin(path, listed))) return paths.flatMap(sourcesAt);
  return [...(isFolder(path) ? [] : sourcesIn(dirname(path))), ...ownFiles(paths)];
}

function selection(files: readonly string[], context: readonly string[]): Selection {
  const asked = new Set(files);
  return { files: [...asked], context: [...new Set(context)].filter((path) => !asked.has(path)) };
}

/** The files and folders that the user typed, or the whole project if there are none. */
export function selectPaths(typed: readonly string[]): Selection {
  if (typed.length === 0) return selection(currentProject().paths.flatMap(sourcesAt), []);
  const paths = typed.map(existingPath);
  // Files of one folder share their context, so a shell's wildcard costs one search.
  const distinct = new Map(
    paths.map((path) => [isFolder(path) ? path : `${dirname(path)}/*`, path]),
  );
  return selection(paths.flatMap(sourcesAt), [...distinct.values()].flatMap(contextOf));
}

/** Everything that a name can be looked up in: the project, and the paths added to it. */
export function selectDefinitions(added: readonly string[]): Selection {
  const { files, context } = added.length > 0 ? selectPaths(added) : { files: [], context: [] };
  return selection(files, [...context, ...ownFiles(currentProject().paths)]);
}

/** `show` turns a file's absolute path into the one that messages give. */
export function readSources(
  { files, context }: Selection,
  show: (path: string) => string = displayPath,
): Sources {
  const read = (path: string): SourceFile => readSource(path, show(path));
  return { files: files.map(read), context: context.map(read), catalogue: bundledCatalogue(show) };
}
