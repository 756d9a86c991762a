/** What one file may hold. Each is far above real use, and keeps time, memory and the stack bounded. */
export const LIMITS = {
  /** UTF-16 code units. */
  fileSize: 4 * 1024 * 1024,
  /** Blocks, brackets, prefixes, `.part`s and `else if`s, one inside another. */
  nesting: 100,
  /** Values in one sum, product, `and` or `or`. */
  operands: 200,
  /** The largest number that can be written. */
  number: 1e15,
  /** Syntax errors in one file, after which the rest of it is not read. */
  syntaxErrors: 200,
} as const;
