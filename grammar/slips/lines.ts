// Slips that change where a line, some text or a bracket ends.
import type { Diagnostic } from "../../src/diagnostics/diagnostic.js";
import * as M from "../../src/diagnostics/messages/syntax.js";
import { lineOf } from "../../src/diagnostics/source.js";
import { indentOf } from "../braces.js";
import type { Failure, Slip } from "../failure.js";
import * as T from "../tokens.js";

function emptyValue(failure: Failure): Diagnostic | undefined {
  if (failure.place !== "value" || failure.at > 0 || !failure.endsAt(0)) return undefined;
  return M.missingValue(failure.span(-1), undefined);
}

function quoteInsideText(failure: Failure): Diagnostic | undefined {
  const { at, lineEnd } = failure;
  if (!failure.is(at - 1, T.Quoted) || !failure.is(at, T.Word, T.Digits) || !failure.joined(at))
    return undefined;
  if (failure.find(at, lineEnd, T.Quoted) === undefined) return undefined;
  const { file, end } = failure.span(at - 1);
  return M.unpairedQuote({ file, start: end - 1, end }, undefined);
}

function unclosedText(failure: Failure): Diagnostic | undefined {
  const quote = failure.find(failure.at, failure.lineEnd, T.UnclosedQuote);
  if (quote === undefined) return quoteInsideText(failure);
  const span = failure.span(quote);
  const words = failure.image(quote);
  const { file, start } = span;
  if (words.length > 1 && !/^.\s/.test(words)) {
    const end = start + words.length;
    const fix = { title: 'Add `"`', span: { file, start: end, end }, text: '"' };
    return M.unclosedText(
      { file, start, end },
      undefined,
      /[{}]/.test(words) ? undefined : { fixes: [fix] },
    );
  }
  return M.unpairedQuote({ file, start, end: start + 1 }, undefined);
}

/** A comma or operator at a line's end has drawn in the next line, which was meant to stand alone. */
function danglingOperator(failure: Failure): Diagnostic | undefined {
  const { file, tokens, first, at } = failure;
  if (failure.endsAt(at) && failure.is(at - 1, T.Comma) && failure.wanted !== T.CloseRound) {
    return M.trailingComma(failure.span(at - 1), undefined, failure.replace(at - 1, at - 1, ""));
  }
  if (failure.find(first, at, T.OpenBrace) !== undefined) return undefined;
  for (let index = at - 1; index > first; index--) {
    if (!failure.is(index - 1, T.Comma, T.Colon, T.Equals, T.Change, T.Compare, T.Sign, T.Scale))
      continue;
    if (lineOf(failure.span(index - 1)) === lineOf(failure.span(index))) continue;
    if (indentOf(file, tokens[index]!) > indentOf(file, tokens[first]!)) return undefined;
    const last = index - 1;
    if (failure.is(last, T.Comma)) {
      return M.trailingComma(failure.span(last), undefined, failure.replace(last, last, ""));
    }
    const wanted = failure.is(last, T.Colon) && failure.place === "arms" ? "a step" : "a value";
    return M.incomplete(failure.span(last), {
      wanted,
      after: failure.image(last),
      example: undefined,
    });
  }
  return undefined;
}

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]" };
const OPENERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{" };

function unbalancedBracket(failure: Failure): Diagnostic | undefined {
  const { first, at, lineEnd } = failure;
  const open: number[] = [];
  for (let index = first; index < lineEnd; index++) {
    const image = failure.image(index);
    if (failure.is(index, T.OpenRound, T.OpenSquare)) open.push(index);
    else if (failure.is(index, T.OpenBrace, T.CloseBrace)) open.length = 0;
    else if (index < at && failure.is(index, T.CloseRound, T.CloseSquare)) open.pop();
    else if (index >= at && Object.hasOwn(OPENERS, image)) {
      const opener = image === "}" ? undefined : open.pop();
      if (opener === undefined) return unopened(failure, index);
      const right = CLOSERS[failure.image(opener)]!;
      if (image === right) continue;
      const details = { found: image, right, purpose: `to close \`${failure.image(opener)}\`` };
      return M.wrongSymbol(failure.span(index), details, failure.replace(index, index, right));
    }
  }
  const opener = open.at(-1);
  if (opener === undefined) return undefined;
  const details = { open: failure.image(opener), close: CLOSERS[failure.image(opener)]! };
  const wantsCloser = failure.wanted === T.CloseRound || failure.wanted === T.CloseSquare;
  const fixes = wantsCloser && at === lineEnd ? failure.append(at - 1, details.close) : undefined;
  return M.unclosedBracket(failure.span(opener), details, fixes);
}

function unopened(failure: Failure, index: number): Diagnostic {
  const close = failure.image(index);
  const fixes = index === failure.at ? failure.replace(index, index, "") : undefined;
  const standsAlone = index === failure.first || failure.wanted === "the end";
  const details = { open: OPENERS[close]!, close };
  return M.unopenedBracket(failure.span(index), details, standsAlone ? fixes : undefined);
}

export const LINE_SLIPS: readonly Slip[] = [
  emptyValue,
  unclosedText,
  danglingOperator,
  unbalancedBracket,
];
