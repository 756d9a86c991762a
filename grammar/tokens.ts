// What the lexer finds. Every word is a `Word`; the parser decides which are keywords.
import { createToken, Lexer, type IToken, type ITokenConfig, type TokenType } from "chevrotain";

export type Token = IToken;

export function endOf(token: Token): number {
  return token.startOffset + token.image.length;
}

export function touches(left: Token, right: Token): boolean {
  return endOf(left) === right.startOffset;
}

/** In the order that they are tried. */
export const LEXED: TokenType[] = [];

function lexed(config: ITokenConfig): TokenType {
  const type = createToken({ line_breaks: false, ...config });
  LEXED.push(type);
  return type;
}

function symbol(name: string, shown: string, pattern: RegExp | string = shown): TokenType {
  return lexed({ name, pattern, label: `\`${shown}\`` });
}

// Joiners count only between letters, where some scripts need them.
const WORD_SOURCE = String.raw`[\p{L}\p{Nl}_](?:[\u200c\u200d]?[\p{L}\p{M}\p{Nd}\p{Nl}_])*`;
let anyScriptWord: RegExp | undefined;

/** Where the word at `start` ends: `start` itself if there is none. */
export function wordEnd(text: string, start: number): number {
  for (let end = start; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if ((code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95) continue;
    if (code >= 48 && code <= 57 && end > start) continue;
    if (code < 128) return end;
    // Compiled only when needed: Unicode's classes cost a cold start a millisecond or two.
    anyScriptWord ??= new RegExp(WORD_SOURCE, "uy");
    anyScriptWord.lastIndex = start;
    return anyScriptWord.test(text) ? anyScriptWord.lastIndex : start;
  }
  return text.length;
}

function matchWord(text: string, start: number): [string] | null {
  const end = wordEnd(text, start);
  return end > start ? [text.slice(start, end)] : null;
}

/** The `x` of `1d10x10`. */
function matchJoinedTimes(text: string, start: number, tokens: Token[]): [string] | null {
  const last = tokens.at(-1);
  if (!last || endOf(last) !== start || !/[\d(]/.test(text.charAt(start + 1))) return null;
  const type = last.tokenType;
  return type === Digits || type === Dice || type === CloseRound ? [text.charAt(start)] : null;
}

// Chevrotain files characters above 255 in runs of 255, so one of each run stands for the rest.
const WORD_STARTS: number[] = [];
for (let code = 65; code <= 0xffff; code += code < 256 ? 1 : 255) WORD_STARTS.push(code);
WORD_STARTS.push(0xffff);

const QUOTED = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"/;
const CURLY_QUOTED = /[“”][^"”\\\r\n]*(?:\\.[^"”\\\r\n]*)*["”]/;
const MIXED_QUOTED = /["„“][^"“”\\\r\n]*(?:\\.[^"“”\\\r\n]*)*["“”]/;

// A word may follow `1d6` (`1d6days`), but `3days` and `d20_check` hold no dice.
const WORD_OVER = String.raw`(?:(?![\w\u00c0-\u00d6\u00d8-\u1fff\u3040-\ud7ff])|(?=[xX]\d))`;
const KEEP = String.raw`(?:[kK][hHlL](?:\d+|${WORD_OVER}))?`;
const DICE = String.raw`\d*[dD]%${KEEP}|\d+[dD]\d+${KEEP}|(?:\d+[dD]|[dD]\d+)${KEEP}${WORD_OVER}`;

lexed({
  name: "Space",
  pattern: /[ \t\f\v\u00a0\u00ad\u1680\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]+/,
  group: Lexer.SKIPPED,
});
export const LineBreak = lexed({ name: "LineBreak", pattern: /[\r\n][\r\n \t]*/ });
export const Comment = lexed({ name: "Comment", pattern: /\/\/[^\r\n]*|\/\*[^]*?\*\/|\/\*[^]*/ });
export const Quoted = lexed({
  name: "Quoted",
  label: "text in double quotes",
  pattern: new RegExp([QUOTED, CURLY_QUOTED, MIXED_QUOTED].map(({ source }) => source).join("|")),
});
/** Stops at a brace, so that the blocks round it still balance. */
export const UnclosedQuote = lexed({ name: "UnclosedQuote", pattern: /["“”„][^\r\n{}]*/ });
export const Dice = lexed({ name: "Dice", label: "dice", pattern: new RegExp(DICE) });
export const Digits = lexed({ name: "Digits", label: "a number", pattern: /\d+(?:\.\d+)?/ });
export const JoinedTimes = lexed({
  name: "JoinedTimes",
  pattern: matchJoinedTimes,
  start_chars_hint: ["x", "X"],
});
export const OpenBrace = symbol("OpenBrace", "{");
export const CloseBrace = symbol("CloseBrace", "}");
export const OpenRound = symbol("OpenRound", "(");
export const CloseRound: TokenType = symbol("CloseRound", ")");
export const OpenSquare = symbol("OpenSquare", "[");
export const CloseSquare = symbol("CloseSquare", "]");
export const Comma = symbol("Comma", ",");
export const Colon = symbol("Colon", ":");
export const Semicolon = symbol("Semicolon", ";");
export const DotDot = symbol("DotDot", "..");
export const Dot = symbol("Dot", ".");
export const Percent = symbol("Percent", "%");
/** Operators of other languages, kept whole so that a message can offer Malady's. */
export const Foreign = lexed({ name: "Foreign", pattern: /&&?|\|\|?|===|!==|=<|=>|<>|[*/]=/ });
export const Compare = symbol("Compare", "==", /[=!<>]=|[<>≤≥≠]/);
export const Change = symbol("Change", "+=", /[+\-–−]=/);
export const Equals = symbol("Equals", "=");
export const Sign = symbol("Sign", "+", /[+\-–−]/);
export const Scale = symbol("Scale", "*", /[*/×]/);
export const Word = lexed({
  name: "Word",
  label: "a name",
  pattern: matchWord,
  start_chars_hint: WORD_STARTS,
});
export const Stray = lexed({
  name: "Stray",
  // eslint-disable-next-line no-control-regex -- whatever is left, so that lexing never fails
  pattern: /[\ud800-\udbff][\udc00-\udfff]|[\x00-\uffff]/,
});

export function retag(token: Token, type: TokenType): void {
  token.tokenType = type;
  token.tokenTypeIdx = type.tokenTypeIdx!;
}

export function createLexer(validate: boolean): Lexer {
  return new Lexer(LEXED, {
    positionTracking: "onlyOffset",
    ensureOptimizations: validate,
    skipValidations: !validate,
  });
}
