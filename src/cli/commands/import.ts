import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { printable } from "../../diagnostics/render.js";
import { importText, type ImportNote } from "../../import/index.js";
import { bundledCatalogue } from "../../project/catalogue.js";
import { InputError, UsageError } from "../../project/errors.js";
import {
  displayPath,
  existingPath,
  EXTENSION,
  isFolder,
  resolveTyped,
} from "../../project/files.js";
import { writeWhole } from "../../project/writing.js";
import { jsonFlag } from "../flags.js";
import { count, print, printError, printJson } from "../output.js";

interface Flags {
  readonly out?: string;
  readonly json?: boolean;
}

const LONGEST_QUOTE = 120;

export default function define(command: Command): void {
  command
    .argument("[FILE]", "text with stat blocks in it (default: standard input)")
    .option("--out <FILE>", "write a new .malady file instead of printing")
    .addOption(jsonFlag())
    .action(importFile);
}

async function bytesOf(typed: string): Promise<Buffer> {
  if (typed === "-") {
    const end = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";
    if (process.stdin.isTTY) printError(`Paste the text, then press ${end} on a new line.`);
    return buffer(process.stdin);
  }
  const path = existingPath(typed);
  if (isFolder(path)) throw new UsageError(`${displayPath(path)} is a folder. Name a text file.`);
  return readFileSync(path);
}

function newFile(typed: string): string {
  const path = resolveTyped(typed);
  if (!path.endsWith(EXTENSION)) {
    throw new UsageError(`--out takes a file whose name ends in ${EXTENSION}, not "${typed}".`);
  }
  if (existsSync(path)) {
    throw new InputError(`${displayPath(path)} is there already, so nothing was written.`);
  }
  return path;
}

function describe({ line, entry, text, reason }: ImportNote): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return printable(
    `line ${line}${entry ? `, ${entry}` : ""}: ${reason}${text ? `: "${shown}"` : "."}`,
  );
}

async function importFile(typed: string | undefined, flags: Flags): Promise<void> {
  const out = flags.out === undefined ? undefined : newFile(flags.out);
  const bytes = await bytesOf(typed ?? "-");
  if (!isUtf8(bytes)) {
    throw new InputError("This is not UTF-8 text. Copy the text out, or save it again as UTF-8.");
  }
  const { source, entries, notes, problem } = await importText(
    bytes.toString(),
    bundledCatalogue(),
  );
  if (problem) throw new InputError([...notes.map(describe), problem].join("\n"));
  if (out) writeWhole(out, source);
  if (flags.json) return printJson({ source, entries, notes });
  if (!out) print(source.trimEnd());
  for (const found of notes) printError(describe(found));
  const where = out ? ` to ${displayPath(out)}` : "";
  const toRead = notes.length > 0 ? `, with ${count(notes.length, "note")} to read` : "";
  printError(`Imported ${count(entries.length, "affliction")}${where}${toRead}.`);
}
