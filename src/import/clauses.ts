// Sorts a list of effects into those that are certain and those that a person must rule on.
import { bare, flat, pattern, saysSomething } from "./text.js";

/** Makes all of its sentence uncertain, since nothing says how far back it reaches. */
const CONDITION = String.raw`(?:if|unless|only|except|instead|but|when|whenever|otherwise|provided)\b`;
export const QUALIFIER = String.raw`(?:${CONDITION}|(?:or|until|while|for|per|each|every|against|on|in|at|after|during|as long)\b)`;

const HAS_CONDITION = pattern(String.raw`\b${CONDITION}`);
const OPENS_WITH_CONDITION = pattern(`^${CONDITION}`);
const OPENS_WITH_QUALIFIER = pattern(`^${QUALIFIER}`);
const LEADS_ON = pattern(
  String.raw`:|%|\b(?:${CONDITION}|(?:or|either|until|while|chance|random|must|may|saves?|fails?|failure|success|immune|immunity|from|loses?|no longer|not|ends?|removes?|creatures?|allies)\b)`,
);
const HAS_LENGTH = /\b(?:for \d|until|permanently|each|every|per)/i;
const JOINT =
  /\(|\)|[.;] |,? (?:and|plus|&) |, |(?<=[^\d ]) ?\+ ?(?=\d*d\d|\d+ [a-z]{3}\b|[a-z]{3})/gi;

interface Clause {
  readonly joint: string;
  readonly text: string;
}

function sentencesOf(text: string): Clause[][] {
  const sentences: Clause[][] = [[]];
  let [depth, start, joint] = [0, 0, ""];
  for (const { 0: found, index } of text.matchAll(JOINT)) {
    if (found === "(") depth++;
    else if (found === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      sentences.at(-1)!.push({ joint, text: text.slice(start, index) });
      [start, joint] = [index + found.length, found];
      // What opens with a qualifier still hangs on the words before it.
      const carriesOn = /^(?:or|but|unless|except|only|instead)\b/i.test(
        text.slice(start, start + 9),
      );
      if (/^[.;]/.test(found) && !carriesOn) sentences.push([]);
    }
  }
  sentences.at(-1)!.push({ joint, text: text.slice(start) });
  return sentences;
}

export interface Sorted<Effect> {
  readonly effects: Effect[];
  readonly unread: string[];
}

/** `read` gives the effect of a clause that it wholly understands. */
export function sortClauses<Effect extends { readonly isCondition?: boolean }>(
  text: string,
  read: (clause: string) => Effect | undefined,
): Sorted<Effect> {
  const sorted: Sorted<Effect> = { effects: [], unread: [] };
  for (const clauses of sentencesOf(flat(text).replace(/\.$/, ""))) {
    const effects = clauses.map((clause) => read(bare(clause.text)));
    for (const [index, { joint, text: clause }] of clauses.entries()) {
      if (effects[index]) continue;
      const opensItsOwn = /and|plus/i.test(joint) && OPENS_WITH_CONDITION.test(clause);
      const opensQualified = OPENS_WITH_QUALIFIER.test(clause);
      if (HAS_CONDITION.test(clause) ? !opensItsOwn : opensQualified && !/and/i.test(joint)) {
        effects.fill(undefined);
      } else if (HAS_LENGTH.test(clause)) {
        // In "blinded and deafened for 1 hour", the hour may be meant for both.
        for (let at = index - 1; effects[at]?.isCondition; at--) effects[at] = undefined;
      }
      if (opensQualified || LEADS_ON.test(clause)) {
        effects.fill(undefined, index);
        break;
      }
    }
    let run = "";
    for (const [index, clause] of clauses.entries()) {
      const effect = effects[index];
      if (effect) sorted.effects.push(effect);
      else run += run ? clause.joint + clause.text : clause.text;
      if (effect || index === clauses.length - 1) {
        if (saysSomething(run)) sorted.unread.push(bare(run));
        run = "";
      }
    }
  }
  return sorted;
}
