// Between the compiler's offsets and the protocol's positions. Both count UTF-16 units.
import type { Location, Position, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { positionAt, type SourceFile, type Span } from "../diagnostics/source.js";

const documents = new WeakMap<SourceFile, TextDocument>();

/** The text of an open document at one moment. `path` is its canonical URI. */
export function snapshot(path: string, document: TextDocument): SourceFile {
  const { uri, languageId, version } = document;
  const file = { path, text: document.getText() };
  documents.set(file, TextDocument.create(uri, languageId, version, file.text));
  return file;
}

/** As the editor spells it. */
export function uriOf(file: SourceFile): string {
  return documents.get(file)?.uri ?? file.path;
}

export function versionOf(file: SourceFile): number | undefined {
  return documents.get(file)?.version;
}

/** A byte order mark takes up a column only if the editor sent it. */
export function toPosition(file: SourceFile, offset: number): Position {
  const document = documents.get(file);
  if (document) return document.positionAt(offset);
  const { line, column } = positionAt(file, offset);
  return { line: line - 1, character: column - 1 };
}

export function toOffset(file: SourceFile, position: Position): number {
  const open = documents.get(file);
  if (open) return open.offsetAt(position);
  const mark = file.text.startsWith("\uFEFF") ? 1 : 0;
  return mark + TextDocument.create(file.path, "", 0, file.text.slice(mark)).offsetAt(position);
}

export function toRange({ file, start, end }: Span): Range {
  return { start: toPosition(file, start), end: toPosition(file, end) };
}

export function toSpan(file: SourceFile, { start, end }: Range): Span {
  return { file, start: toOffset(file, start), end: toOffset(file, end) };
}

export function toLocation(span: Span): Location {
  return { uri: uriOf(span.file), range: toRange(span) };
}

/** A cursor just after a word is still on it. */
export function touches({ start, end }: Span, from: number, to: number = from): boolean {
  return start <= to && from <= end;
}

/** The same for one name in any run of the checker. */
export function keyOf({ file, start }: Span): string {
  return `${start} ${file.path}`;
}
