import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import type { SourceFile } from "../../diagnostics/source.js";
import type { Definition, Test } from "./definitions.js";

export type * from "./definitions.js";
export type * from "./expressions.js";
export type * from "./statements.js";

/** The bundled games. Nothing is read until a `use` or a look-up needs it. */
export interface Catalogue {
  systems(): readonly string[];
  /** Without its `*.test.malady` files. The same objects on every call, so parses are reused. */
  files(system: string): readonly SourceFile[];
}

export interface CheckOptions {
  /** The project's other files: they supply definitions, and are checked only as far as used. */
  readonly context?: readonly SourceFile[];
  readonly catalogue?: Catalogue;
}

export interface Program {
  /** For the files asked about, and the errors of whatever they use; in file and text order. */
  readonly diagnostics: readonly Diagnostic[];
  /** Those declared in the files asked about, a system's own rules included, in source order. */
  readonly definitions: readonly Definition[];
  readonly tests: readonly Test[];
  /**
   * Any definition of the project or catalogue by full name, checked on demand. Errors found
   * on the way join `diagnostics`.
   */
  find(fullName: string): Definition | undefined;
  /** Every full name that `find` knows, in one system or in all. Parses, but checks nothing. */
  names(system?: string): readonly string[];
}

/** `system/id`; a system's is its id. */
export function fullName(definition: Definition): string {
  return definition.kind === "system" ? definition.id : `${definition.system.id}/${definition.id}`;
}
