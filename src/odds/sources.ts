// What a study works from: a checked program, and its text, so that an argument can be changed.
import type { Catalogue, Program } from "../check/program/index.js";
import type { SourceFile } from "../diagnostics/source.js";

export interface Sources {
  readonly program: Program;
  readonly files: readonly SourceFile[];
  readonly context?: readonly SourceFile[];
  readonly catalogue?: Catalogue;
}

/** The sources behind each public `Compilation`. */
export const compiled = new WeakMap<object, Sources>();
