/** What one file may hold. Each is far above real use, and keeps time, memory and the stack bounded. */
export const LIMITS = {
  /** UTF-16 code units. */
  fileSize: 4 * 1024 * 1024,
  /** Words, numbers, symbols, comments and line breaks: twice what a real file of that size has. */
  tokens: 1_500_000,
  /** Blocks, brackets, prefixes, `.part`s and `else if`s, one inside another. */
  nesting: 100,
  /** Values in one sum, product, `and` or `or`. */
  operands: 200,
  /** The largest number that can be written. */
  number: 1e15,
  /** Syntax errors in one file, after which the rest of it is not read. */
  syntaxErrors: 200,
  /** Templates and afflictions under one affliction, however deep. */
  bases: 100,
  /** Rules calling one another in a chain. */
  ruleChain: 50,
  /** Values in one template argument, once the inputs that it mentions are written out. */
  argumentParts: 1000,
  /** Blocks and values that wait on one another, across rules and variables. */
  dependencyDepth: 250,
  /** Turns that one `repeat` or `for` is certain to take. */
  repeats: 1000,
  /** In words, for one run of a command. */
  diagnosticsPrinted: 50,
} as const;
