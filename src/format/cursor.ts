// Walks a file's tokens in order. Comments are printed with the gaps that they lie in, so
// none can be lost.
import type { Doc } from "prettier";
import { builders, utils } from "prettier/doc";
import { tokensOf, type SourceToken } from "../../grammar/parse.js";
import type { SourceFile } from "../diagnostics/source.js";

const { hardline, lineSuffix, softline, line } = builders;

/** What lies between two tokens: its comments, then what parts them from the next token. */
export interface Gap {
  readonly comments: Doc;
  readonly separator: Doc;
}

export class Cursor {
  private readonly tokens: SourceToken[] = [];
  private readonly commentsBefore: SourceToken[][] = [[]];
  private index = 0;

  constructor(private readonly file: SourceFile) {
    const all = tokensOf(file);
    const code = all.filter(({ role }) => role !== "comment");
    let place = 0;
    for (const token of all) {
      if (token.role === "comment") this.commentsBefore.at(-1)!.push(token);
      else if (!isLayout(token, code[++place])) {
        this.tokens.push(token);
        this.commentsBefore.push([]);
      }
    }
  }

  get next(): SourceToken | undefined {
    return this.tokens[this.index];
  }

  get last(): SourceToken | undefined {
    return this.tokens[this.index - 1];
  }

  get hasComments(): boolean {
    return this.commentsBefore[this.index]!.length > 0;
  }

  /** Whether the author put the next token on a new line. */
  get atNewLine(): boolean {
    return this.lineBreaks(this.last?.end ?? 0, this.next?.start) > 0;
  }

  take(): string {
    return this.tokens[this.index++]!.text;
  }

  /** Counts up to two, which make a blank line. */
  lineBreaks(start: number, end: number | undefined): number {
    const between = this.file.text.slice(start, end);
    return /\n\s*\n/.test(between) ? 2 : between.includes("\n") ? 1 : 0;
  }

  /**
   * The gap before the next token. Round a comment, the line breaks stay as they were written:
   * the language allowed those, and may allow no other.
   */
  gap(preferred: Doc, blankLines: { first: boolean; last: boolean } = NO_BLANK_LINES): Gap {
    const comments: Doc[] = [];
    let position = this.last?.end ?? 0;
    let onNewLine = !this.last;
    for (const comment of this.commentsBefore[this.index]!) {
      const breaks = this.lineBreaks(position, comment.start);
      const isFirst = comments.length === 0;
      const isLine = comment.text.startsWith("//");
      const text = isLine ? comment.text.trimEnd() : utils.replaceEndOfLine(comment.text);
      if (isFirst && !this.last) comments.push(text);
      // A comment at the end of a line does not count toward its width.
      else if (breaks === 0) comments.push(isLine ? lineSuffix([" ", text]) : [" ", text]);
      else {
        const blank = breaks > 1 && (isFirst ? blankLines.first : blankLines !== NO_BLANK_LINES);
        comments.push([blank ? hardline : "", hardline, text]);
      }
      onNewLine ||= breaks > 0;
      position = comment.end;
    }
    const breaks = this.lineBreaks(position, this.next?.start);
    const hasComments = comments.length > 0;
    if (breaks > 1 && blankLines.last && (hasComments || blankLines.first)) {
      return { comments, separator: [hardline, hardline] };
    }
    if (!hasComments) return { comments, separator: preferred };
    if (breaks > 0) return { comments, separator: hardline };
    const closes = /^[)\]}]$/.test(this.next?.text ?? "");
    const breakable = preferred === line || preferred === softline;
    return { comments, separator: breakable && (closes || !onNewLine) ? line : " " };
  }
}

const NO_BLANK_LINES = { first: false, last: false };

/** Semicolons are written afresh where the new layout needs them, and a last comma is dropped. */
function isLayout({ text }: SourceToken, next: SourceToken | undefined): boolean {
  return text === ";" || (text === "," && (next?.text === ")" || next?.text === "]"));
}
