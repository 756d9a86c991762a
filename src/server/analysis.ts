// One run of the checker, with what each name was found to stand for.
import { tokensOf, type SourceToken } from "../../grammar/parse.js";
import { check } from "../check/index.js";
import type { CheckOptions, Program, ReferenceKind, Type } from "../check/program/index.js";
import type { SourceFile, Span } from "../diagnostics/source.js";
import { touches } from "./positions.js";

export interface Reference {
  readonly use: Span;
  /** A built-in name has none. */
  readonly declaration: Span | undefined;
  readonly kind: ReferenceKind;
  readonly type: Type | undefined;
}

export function resolveNames(
  files: readonly SourceFile[],
  options: CheckOptions,
): { program: Program; references: Reference[] } {
  const asked = new Set(files);
  const references: Reference[] = [];
  const program = check(files, {
    ...options,
    onReference(use, declaration, { kind, type }) {
      if (asked.has(use.file)) references.push({ use, declaration, kind, type });
    },
  });
  return { program, references };
}

/** One file, checked in its project. */
export class Analysis {
  readonly program: Program;
  readonly references: readonly Reference[];
  private scanned: readonly SourceToken[] | undefined;

  constructor(
    readonly file: SourceFile,
    readonly options: Required<Pick<CheckOptions, "context" | "catalogue">>,
  ) {
    ({ program: this.program, references: this.references } = resolveNames([file], options));
  }

  get tokens(): readonly SourceToken[] {
    return (this.scanned ??= tokensOf(this.file));
  }

  /** The name after `replace` both declares and refers. What it refers to is the more useful. */
  referenceAt(offset: number): Reference | undefined {
    const found = this.references.filter(({ use }) => touches(use, offset));
    return found.find(({ use, declaration }) => declaration !== use) ?? found[0];
  }
}
