import type { Span } from "./source.js";

export type Severity = "error" | "warning";

/** One replacement that mends the mistake. An empty span inserts. */
export interface Fix {
  readonly title: string;
  readonly span: Span;
  readonly text: string;
}

export interface Diagnostic {
  /** Stable and readable, such as `unknown-name`. */
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly span: Span;
  readonly fixes?: readonly Fix[];
  /** The other place in a conflict. */
  readonly related?: { readonly message: string; readonly span: Span };
}

/** Words one kind of mistake. Each file of `messages/` exports these, and nothing else words one. */
export interface Message<Details> {
  (span: Span, details: Details, extra?: Pick<Diagnostic, "fixes" | "related">): Diagnostic;
  readonly code: string;
  readonly severity: Severity;
}

export function message<Details>(
  severity: Severity,
  code: string,
  word: (details: Details) => string,
): Message<Details> {
  const create = (
    { file, start, end }: Span,
    details: Details,
    extra?: Pick<Diagnostic, "fixes" | "related">,
  ): Diagnostic => ({
    code,
    severity,
    message: word(details),
    span: { file, start, end },
    ...extra,
  });
  return Object.assign(create, { code, severity });
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some((diagnostic) => diagnostic.severity === "error");
}
