import { codeFrameColumns } from "@babel/code-frame";
import type { Diagnostic, Fix, Severity } from "./diagnostic.js";
import { LIMITS } from "./limits.js";
import { positionAt, type Span } from "./source.js";

type Paint = (text: string) => string;

export interface Colours {
  readonly red: Paint;
  readonly yellow: Paint;
  readonly green: Paint;
  readonly bold: Paint;
}

/** A diagnostic as JSON. Lines and columns count from 1, and the end is exclusive. */
export interface DiagnosticRecord extends Place {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly fixes: readonly (Place & { readonly title: string; readonly text: string })[];
  readonly related?: Place & { readonly message: string };
}

interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

const MOST_LINES_MARKED = 4;
const WIDEST_LINE = 160;
const PLAIN: Colours = { red: String, yellow: String, green: String, bold: String };

function placeOf(span: Span): Place {
  const end = positionAt(span.file, span.end);
  const start = positionAt(span.file, span.start);
  return { file: span.file.path, ...start, endLine: end.line, endColumn: end.column };
}

/** Such as `poisons/adder.malady:4:9`, which terminals and editors turn into a link. */
export function describePlace(span: Span): string {
  const { line, column } = positionAt(span.file, span.start);
  return `${span.file.path}:${line}:${column}`;
}

/** Users' text may not steer the terminal. One character stands for one, so that markers align. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\u2028\u2029]/gu, "\uFFFD");
}

function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
}

export function renderFrame(span: Span): string {
  const { line, column, endLine, endColumn } = placeOf(span);
  const first = Math.max(1, line - 1);
  const last = Math.min(endLine, line + MOST_LINES_MARKED - 1);
  const skipped = column > WIDEST_LINE - 20 ? column - 40 : 0;
  const lines = linesOf(span.file.text)
    .slice(first - 1, last)
    .map((text) => printable(text.slice(skipped, skipped + WIDEST_LINE)));
  const lineEnd = lines.at(-1)!.length + 1;
  const end = last === endLine ? Math.max(1, Math.min(endColumn - skipped, lineEnd)) : lineEnd;
  // The typings lack `startLine`, the number of the first line given.
  const options = { linesAbove: 1, linesBelow: 0, startLine: first };
  return codeFrameColumns(
    lines.join("\n"),
    { start: { line, column: column - skipped }, end: { line: last, column: end } },
    options,
  );
}

/** Its title and, if the change stays within a line, that line as it would then read. */
function renderFix({ title, span, text }: Fix, colours: Colours): string {
  const heading = `  ${colours.green("fix:")} ${printable(title)}`;
  const { line, column, endLine, endColumn } = placeOf(span);
  if (line !== endLine || text.includes("\n")) return heading;
  const old = linesOf(span.file.text)[line - 1]!;
  const mended = (old.slice(0, column - 1) + text + old.slice(endColumn - 1)).trim();
  return mended && mended.length <= WIDEST_LINE
    ? `${heading}\n       ${printable(mended)}`
    : heading;
}

export function renderDiagnostic(diagnostic: Diagnostic, colours: Colours = PLAIN): string {
  const { severity, code, message, span, related, fixes = [] } = diagnostic;
  const label = (severity === "error" ? colours.red : colours.yellow)(`${severity}[${code}]`);
  return [
    `${describePlace(span)}: ${label}: ${colours.bold(printable(message))}`,
    renderFrame(span),
    ...(related
      ? [`${describePlace(related.span)}: ${printable(related.message)}`, renderFrame(related.span)]
      : []),
    ...fixes.map((fix) => renderFix(fix, colours)),
  ].join("\n");
}

/** Up to the limit, in the order given; warnings give way to errors. */
export function renderDiagnostics(
  diagnostics: readonly Diagnostic[],
  colours: Colours = PLAIN,
): string {
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const shown = new Set(errorsFirst.slice(0, LIMITS.diagnosticsPrinted));
  const parts = diagnostics.filter((d) => shown.has(d)).map((d) => renderDiagnostic(d, colours));
  const left = diagnostics.length - shown.size;
  if (left > 0) {
    parts.push(`… and ${left} more. At most ${LIMITS.diagnosticsPrinted} are printed at a time.`);
  }
  return parts.join("\n\n");
}

/** A workflow command, which GitHub Actions shows as a note on the line. */
export function renderForGitHub({ severity, code, message, span }: Diagnostic): string {
  const { file, line, column, endLine, endColumn } = placeOf(span);
  const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : "";
  const path = file.replace(/[%\r\n:,]/g, encodeURIComponent);
  const text = message.replace(/[%\r\n]/g, encodeURIComponent);
  return `::${severity} file=${path},line=${line},endLine=${endLine}${columns},title=${code}::${text}`;
}

export function diagnosticRecord(diagnostic: Diagnostic): DiagnosticRecord {
  const { code, severity, message, span, related, fixes = [] } = diagnostic;
  return {
    code,
    severity,
    message,
    ...placeOf(span),
    fixes: fixes.map((fix) => ({ title: fix.title, text: fix.text, ...placeOf(fix.span) })),
    ...(related && { related: { message: related.message, ...placeOf(related.span) } }),
  };
}
