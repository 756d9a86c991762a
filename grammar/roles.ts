// Tokens as the formatter and editors see them.
import type { TokenType } from "chevrotain";
import type { Span } from "../src/diagnostics/source.js";
import { wordsOf } from "./keywords.js";
import type { Scan } from "./scan.js";
import * as T from "./tokens.js";

export type TokenRole =
  | "keyword"
  | "name"
  | "number"
  | "dice"
  | "text"
  | "operator"
  | "punctuation"
  | "comment"
  | "invalid";

export interface SourceToken extends Span {
  readonly role: TokenRole;
  readonly text: string;
}

const OPERATORS = [
  T.Compare,
  T.Change,
  T.Equals,
  T.Sign,
  T.Scale,
  T.JoinedTimes,
  T.Percent,
  T.DotDot,
];
const ROLES = new Map<TokenType, TokenRole>([
  [T.Word, "name"],
  [T.Digits, "number"],
  [T.Dice, "dice"],
  [T.Quoted, "text"],
  [T.UnclosedQuote, "text"],
  [T.Foreign, "invalid"],
  [T.Stray, "invalid"],
  ...OPERATORS.map((type) => [type, "operator"] as const),
]);

/** Call after parsing, which is what tells keywords from names. */
export function sourceTokens({ file, tokens, displaced, comments }: Scan): SourceToken[] {
  const result: SourceToken[] = [];
  for (const { tokenType, image: text, startOffset: start } of tokens.concat(displaced)) {
    if (tokenType === T.LineBreak || text === "") continue;
    const role = ROLES.get(tokenType) ?? (wordsOf(tokenType) ? "keyword" : "punctuation");
    result.push({ file, start, end: start + text.length, role, text });
  }
  for (const { start, end } of comments) {
    result.push({ file, start, end, role: "comment", text: file.text.slice(start, end) });
  }
  return result.sort((a, b) => a.start - b.start);
}
