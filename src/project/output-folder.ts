// The folder that a build writes to. Its manifest says which of the files there are Malady's.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { InputError } from "./errors.js";
import { displayPath, isWithin } from "./files.js";
import { writeWhole } from "./writing.js";

export const MANIFEST_FILE = ".malady-manifest.json";
const VERSION = 1;

/** `path` is relative to the folder, with forward slashes. */
export interface OutputFile {
  readonly path: string;
  readonly text: string;
}

export interface Changes {
  /** New, or different from what is there. */
  readonly write: readonly OutputFile[];
  /** Written by an earlier build, and no longer wanted. */
  readonly remove: readonly string[];
  /** Likewise, but edited since, and so left alone. */
  readonly release: readonly string[];
  /** In the way of a file to write, and not written by Malady. */
  readonly foreign: readonly string[];
  /** Its new text, if that differs. */
  readonly manifest: string | undefined;
}

/** Git or an editor may change a file's line ends or byte order mark, which is no change here. */
function plain(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

export function hashOf(...texts: readonly string[]): string {
  const hash = createHash("sha256");
  for (const text of texts) hash.update(plain(text)).update("\0");
  return hash.digest("hex").slice(0, 32);
}

export function readIfThere(path: string): string | undefined {
  return existsSync(path) ? plain(readFileSync(path, "utf8")) : undefined;
}

/** The hash of each file as it was written. */
function readManifest(folder: string): Map<string, string> {
  const file = join(folder, MANIFEST_FILE);
  const text = readIfThere(file);
  if (text === undefined) return new Map();
  const inside = v.check((path: string) => isWithin(resolve(folder, path), folder));
  const files = v.record(v.pipe(v.string(), inside), v.string());
  const schema = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ version: v.literal(VERSION), files }),
  );
  const manifest = v.safeParse(schema, text);
  if (manifest.success) return new Map(Object.entries(manifest.output.files));
  throw new InputError(
    `${displayPath(file)} is damaged, or comes from a later version of Malady. ` +
      "Delete it and the generated files, then build again.",
  );
}

/** Whether every file that the manifest lists is still as it was written. */
export function isUntouched(folder: string): boolean {
  return [...readManifest(folder)].every(([path, hash]) => {
    const text = readIfThere(join(folder, path));
    return text !== undefined && hashOf(text) === hash;
  });
}

/** What it takes for the folder to hold these files. Changes nothing. */
export function planChanges(folder: string, files: readonly OutputFile[]): Changes {
  const owned = readManifest(folder);
  const write = files.filter(({ path, text }) => readIfThere(join(folder, path)) !== text);
  const hashes = files.map(({ path, text }) => [path, hashOf(text)] as const);
  const wanted = new Map(hashes.sort(([a], [b]) => (a < b ? -1 : 1)));
  const isThere = (path: string): boolean => existsSync(join(folder, path));
  const stale = [...owned.keys()].filter((path) => !wanted.has(path) && isThere(path));
  const isAsWritten = (path: string): boolean =>
    hashOf(readIfThere(join(folder, path))!) === owned.get(path);
  const manifest = `${JSON.stringify({ version: VERSION, files: Object.fromEntries(wanted) }, undefined, 2)}\n`;
  return {
    write,
    remove: stale.filter(isAsWritten),
    release: stale.filter((path) => !isAsWritten(path)),
    foreign: write.map(({ path }) => path).filter((path) => !owned.has(path) && isThere(path)),
    manifest: manifest === readIfThere(join(folder, MANIFEST_FILE)) ? undefined : manifest,
  };
}

export function applyChanges(folder: string, changes: Changes): void {
  if (changes.foreign.length > 0) {
    const paths = changes.foreign.map((path) => `\n  ${displayPath(join(folder, path))}`).join("");
    throw new InputError(
      "Nothing was written, because these files are in the way and Malady did not write them. " +
        `Move them, or build to another folder:${paths}`,
    );
  }
  // Removing comes first, for disks on which a name in another case is the same file.
  for (const path of changes.remove) {
    const parent = dirname(join(folder, path));
    rmSync(join(folder, path));
    if (parent !== folder && readdirSync(parent).length === 0) rmdirSync(parent);
  }
  // The manifest comes before its files, so that an interrupted build still owns what it wrote.
  if (changes.manifest) writeWhole(join(folder, MANIFEST_FILE), changes.manifest);
  for (const { path, text } of changes.write)
    writeWhole(join(folder, path), text, { flush: false });
}
