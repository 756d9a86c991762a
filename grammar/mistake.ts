import type { TokenType } from "chevrotain";
import type { Diagnostic } from "../src/diagnostics/diagnostic.js";

/** What the parser needed next: one kind of token, a phrase for several, or the entry's end. */
export type Wanted = TokenType | "a value" | "a name or number" | "a keyword" | "the end";

/** Abandons the entry being parsed; the list that holds it recovers. */
export class Mistake extends Error {
  constructor(readonly problem: Diagnostic | { readonly wanted: Wanted }) {
    super();
  }
}
