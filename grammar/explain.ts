// Words a syntax error from what the parser needed and what it found.
import { EOF } from "chevrotain";
import type { Diagnostic } from "../src/diagnostics/diagnostic.js";
import { extraText, incomplete, unexpected } from "../src/diagnostics/messages/syntax.js";
import type { SourceFile } from "../src/diagnostics/source.js";
import type { Wanted } from "./mistake.js";
import * as T from "./tokens.js";
import { endOf, type Token } from "./tokens.js";

export type Place = "file" | "body" | "block" | "rows" | "check" | "value";

export interface Failure {
  readonly file: SourceFile;
  readonly tokens: readonly Token[];
  /** The indexes of the entry's first token, and of the one that did not fit. */
  readonly first: number;
  readonly at: number;
  readonly wanted: Wanted;
  readonly place: Place;
}

export function explain({ file, tokens, at, wanted }: Failure): Diagnostic {
  const found = tokens[at];
  const what = typeof wanted === "string" ? wanted : wanted.LABEL!;
  const example = undefined;
  if (!found || [EOF, T.LineBreak, T.CloseBrace].includes(found.tokenType)) {
    const last = tokens[at - 1];
    const span = { file, start: last?.startOffset ?? 0, end: last ? endOf(last) : 0 };
    return incomplete(span, { wanted: what, after: last?.image ?? "", example });
  }
  const span = { file, start: found.startOffset, end: endOf(found) };
  if (wanted === "the end") return extraText(span, { found: found.image, example });
  return unexpected(span, { wanted: what, found: found.image, example });
}
