// What stands before a Pathfinder affliction's saving throw: name, level, traits, price and prose.
import { PRICE } from "./amounts.js";
import { isTitleCase, nameAtEnd, type Name } from "./names.js";
import { bare, flat, matchAt, pattern } from "./text.js";

export const KINDS = ["poison", "disease", "curse"];
export const VECTORS = ["injury", "ingested", "inhaled", "contact"];
const TRAITS = [
  ...KINDS,
  ...VECTORS,
  ..."virulent common uncommon rare unique alchemical consumable drug magical".split(" "),
  ..."arcane divine occult primal necromancy enchantment transmutation evocation".split(" "),
  ..."abjuration conjuration illusion divination incapacitation mental emotion fear".split(" "),
  ..."sleep death void negative vitality positive holy unholy evil fungus plant".split(" "),
  ..."acid cold fire electricity air earth water olfactory polymorph misfortune".split(" "),
];

const LONGEST_HEADING = 3000;
const TRAIT = String.raw`(?:${TRAITS.join("|")})\b`;
const TELLING_TRAIT = String.raw`\b(?:${[...KINDS, ...VECTORS, "virulent"].join("|")})\b`;
const BRACKETED = String.raw`[([](?=[^()[\]]{0,120}${TELLING_TRAIT})((?:[a-z-]{2,20}(?:\s?[,;]\s*[a-z-]{2,20}){0,10})|(?:${TRAIT}[\s,]*){1,10})[)\]]`;
const LEVEL = String.raw`\(?\b(item|level|affliction|${KINDS.join("|")}):? (\d{1,2}\+?)(?![\w-])\)?`;
const MARK = pattern(`${BRACKETED}|${LEVEL}`, "gi");
const ONLY_TRAITS = pattern(String.raw`^(?:traits?:? )?(?:${TRAIT}[\s,]*)+$`);
const LABELLED = /^(?:price|usage|bulk|activate|source|level|traits?)\b/i;

const GAP = /[\s,;:.|-]*/y;
const FIELDS = {
  bracketed: pattern(BRACKETED, "iy"),
  level: pattern(LEVEL, "iy"),
  trait: pattern(String.raw`(?:traits?:? )?(${TRAIT})`, "iy"),
  price: pattern(`price:? (${PRICE})`, "iy"),
  handling: pattern(
    String.raw`usage:? held in \w+ hands?|bulk:? [L\d-](?!\w)|activate\b[^\n.]{0,30}?(?:interact\b|\(manipulate\))`,
    "iy",
  ),
  source: pattern(String.raw`source:? ([^\n]{1,60}?pg\. \d+(?:[^\S\n]\d\.\d)?)`, "iy"),
};
const PROSE_FOLLOWS = pattern(String.raw`[^\S\n](?!${TRAIT})[a-z]|['-][a-z]`, "y");
const SENTENCE_GOES_ON = pattern(String.raw`\n(?!${TRAIT})[a-z]`, "y");

export interface Heading extends Name {
  readonly traits: string[];
  /** Usage, bulk and activation. */
  readonly handling: string[];
  level?: string | undefined;
  price?: string | undefined;
  source?: string | undefined;
  prose: string;
}

function isName({ title }: Name): boolean {
  return title !== "" && !ONLY_TRAITS.test(title) && !LABELLED.test(title);
}

/** The name, and where the rest of the heading starts. */
function findName(before: string): Name & { readonly end: number } {
  // A stat block with no stages is no entry, and its name is not the next one's.
  const stageless = before.lastIndexOf("Saving Throw DC");
  const afterStageless = stageless < 0 ? 0 : before.indexOf("\n", stageless) + 1;
  const from = Math.max(afterStageless, before.length - LONGEST_HEADING);
  const marks = [...before.slice(from).matchAll(MARK)];
  for (const [place, { index, 0: mark }] of [...marks.entries()].reverse()) {
    const name = nameAtEnd(before.slice(0, from + index));
    const previous = marks[place - 1];
    const holdsMark = previous && from + previous.index + previous[0].length > name.start;
    // "Level 3" heads an entry; "level 3" is in a sentence.
    if (isName(name) && !holdsMark && !/^[a-z]/.test(mark)) return { ...name, end: from + index };
  }
  const candidates = [...before.slice(from).matchAll(/.+/g)]
    .map(({ 0: line, index }) => {
      const end = from + index + line.length;
      return { ...nameAtEnd(before.slice(0, end)), end, line };
    })
    .filter((name) => isName(name) && !LABELLED.test(name.line))
    .filter(({ end }) => !matchAt(SENTENCE_GOES_ON, before, end));
  const last = candidates.at(-1);
  const titled = candidates.findLast(
    ({ title, line }) => isTitleCase(title) && !line.endsWith("."),
  );
  const adjacent = last && bare(before.slice(last.end)) === "" ? last : undefined;
  const start = namelessStart(before);
  return titled ?? adjacent ?? { title: "", start, end: start };
}

/** With no name, only a last line of traits is part of the heading. */
function namelessStart(before: string): number {
  const start = before.trimEnd().lastIndexOf("\n") + 1;
  const line = bare(before.slice(start, start + 200)).replace(/[()[\]]/g, "");
  return ONLY_TRAITS.test(line) ? start : before.length;
}

export function readHeading(before: string): Heading {
  const { title, start, end } = findName(before);
  const heading: Heading = { title, start, traits: [], handling: [], prose: "" };
  let at = end;
  for (;;) {
    at += matchAt(GAP, before, at)![0].length;
    const [field, match] =
      Object.entries(FIELDS)
        .map(([name, sticky]) => [name, matchAt(sticky, before, at)] as const)
        .find(([, found]) => found) ?? [];
    if (!match) break;
    const value = flat(match[1] ?? match[0]);
    if (field === "trait" && matchAt(PROSE_FOLLOWS, before, at + match[0].length)) break;
    if (field === "price") heading.price = value;
    else if (field === "source") heading.source = value;
    else if (field === "handling") heading.handling.push(value);
    else if (field === "level") {
      heading.level = match[2];
      if (KINDS.includes(value.toLowerCase())) heading.traits.push(value.toLowerCase());
    } else heading.traits.push(...(value.toLowerCase().match(/[a-z-]+/g) ?? []));
    at += match[0].length;
  }
  heading.prose = bare(before.slice(at));
  return heading;
}
