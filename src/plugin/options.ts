export interface Options {
  /** Whether to write `NAME.d.malady.ts` beside each imported file. True by default. */
  readonly types?: boolean;
}
