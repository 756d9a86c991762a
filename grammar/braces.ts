// When a file's braces do not balance, its indentation shows which one is missing or stray.
import { LIMITS } from "../src/diagnostics/limits.js";
import { missingBrace, unclosedBracket } from "../src/diagnostics/messages/syntax.js";
import { positionAt, type SourceFile } from "../src/diagnostics/source.js";
import type { Scan } from "./scan.js";
import * as T from "./tokens.js";
import { endOf, type Token } from "./tokens.js";

const TAB_WIDTH = 4;
const ONLY_AT_TOP = /^(?:use|system|affliction|template|test)$/;

/** How far in a token that starts its line stands. */
export function indentOf(file: SourceFile, token: Token): number {
  const width = positionAt(file, token.startOffset).column - 1;
  const before = file.text.slice(token.startOffset - width, token.startOffset);
  return /^\s*/.exec(before)![0].replaceAll("\t", " ".repeat(TAB_WIDTH)).length;
}

interface Line {
  readonly tokens: Token[];
  readonly lineBreak: Token | undefined;
  readonly indent: number;
}

interface Opening {
  readonly brace: Token;
  readonly line: Line;
  /** Its contents are not indented, so indentation cannot show where it ends. */
  readonly flat: boolean;
}

/** The tokens with each missing brace put in and reported, and each extra `}` made a stray. */
export function balanceBraces(scan: Scan): Token[] {
  let unclosed = 0;
  let unopened = 0;
  for (const { tokenType } of scan.tokens) {
    if (tokenType === T.OpenBrace) unclosed++;
    else if (tokenType !== T.CloseBrace) continue;
    else if (unclosed > 0) unclosed--;
    else unopened++;
  }
  return unclosed + unopened === 0 ? scan.tokens : new Repair(scan, unclosed, unopened).run();
}

function linesOf({ file, tokens }: Scan): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (let index = 0; index <= tokens.length; index++) {
    const lineBreak = tokens[index];
    if (lineBreak && lineBreak.tokenType !== T.LineBreak) continue;
    if (index > start) {
      const indent = indentOf(file, tokens[start]!);
      lines.push({ tokens: tokens.slice(start, index), lineBreak, indent });
    }
    start = index + 1;
  }
  return lines;
}

class Repair {
  private readonly lines: Line[];
  private readonly open: Opening[] = [];
  private readonly quiet: boolean;

  constructor(
    private readonly scan: Scan,
    private unclosed: number,
    private unopened: number,
  ) {
    this.lines = linesOf(scan);
    // An unclosed comment has hidden the closing braces, and has been reported.
    this.quiet = scan.diagnostics.length > 0;
  }

  run(): Token[] {
    this.lines.forEach((line, index) => {
      while (this.unclosed > 0 && this.endsBefore(line)) this.close(this.lines[index - 1]!);
      line.tokens.forEach((token, place) => {
        if (token.tokenType === T.OpenBrace) this.enter(token, index);
        else if (token.tokenType === T.CloseBrace) this.leave(token, index, place === 0);
      });
    });
    while (this.open.length > 0) this.close(this.lines.at(-1)!);
    return this.lines.flatMap(({ tokens, lineBreak }) =>
      lineBreak ? [...tokens, lineBreak] : tokens,
    );
  }

  private enter(brace: Token, index: number): void {
    const line = this.lines[index]!;
    const next = this.lines[index + 1];
    const flat = line.tokens.at(-1) === brace && next !== undefined && next.indent <= line.indent;
    this.open.push({ brace, line, flat });
  }

  private endsBefore({ tokens: [first, second], indent }: Line): boolean {
    const top = this.open.at(-1);
    if (!top || indent > top.line.indent) return false;
    if (first!.tokenType === T.CloseBrace) return indent < top.line.indent;
    if (!top.flat || indent < top.line.indent) return true;
    return ONLY_AT_TOP.test(first!.image) && second?.tokenType !== T.Equals;
  }

  private close(last: Line): void {
    const { brace, line } = this.open.pop()!;
    const { file, diagnostics } = this.scan;
    const at = endOf(last.tokens.at(-1)!);
    last.tokens.push(T.imagined(T.CloseBrace, at));
    this.unclosed--;
    if (this.quiet || diagnostics.length >= LIMITS.syntaxErrors) return;
    const sameLine = line === last && line.tokens.at(-2) !== brace;
    const text = sameLine ? " }" : `\n${" ".repeat(line.indent)}}`;
    const fix = { title: "Add `}`", span: { file, start: at, end: at }, text };
    const span = { file, start: brace.startOffset, end: endOf(brace) };
    diagnostics.push(unclosedBracket(span, { open: "{", close: "}" }, { fixes: [fix] }));
  }

  private leave(brace: Token, index: number, startsLine: boolean): void {
    const line = this.lines[index]!;
    const top = this.open.at(-1);
    const fits = top && (startsLine ? line.indent <= top.line.indent : top.line === line);
    if (top && (fits || this.unopened <= 0)) {
      this.open.pop();
      return;
    }
    this.unopened--;
    const heading = startsLine ? this.headingAbove(index) : undefined;
    if (!heading) return T.retag(brace, T.Stray);
    const { file, diagnostics } = this.scan;
    const last = heading.tokens.at(-1)!;
    const end = endOf(last);
    heading.tokens.push(T.imagined(T.OpenBrace, end));
    const fix = { title: "Add `{`", span: { file, start: end, end }, text: " {" };
    diagnostics.push(
      missingBrace({ file, start: last.startOffset, end }, undefined, { fixes: [fix] }),
    );
  }

  /** The line level with a `}`, above the deeper lines before it, if that line could open a block. */
  private headingAbove(index: number): Line | undefined {
    if (this.scan.diagnostics.length >= LIMITS.syntaxErrors) return undefined;
    const { indent } = this.lines[index]!;
    let above = index - 1;
    while (above >= 0 && this.lines[above]!.indent > indent) above--;
    const line = this.lines[above];
    if (line?.indent !== indent || above === index - 1) return undefined;
    const last = line.tokens.at(-1)!;
    const opens = line.tokens.some(({ tokenType }) => tokenType === T.OpenBrace);
    return opens || last.image === "}" ? undefined : line;
  }
}
