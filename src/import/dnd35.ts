// The 3.5 poison line: vector and DC, initial damage, secondary damage, and perhaps a price.
import { AMOUNT, PRICE, readAmount, readTime, TIME } from "./amounts.js";
import { QUALIFIER, sortClauses, type Sorted } from "./clauses.js";
import { FOR_THE_GAME_MASTER, type Notation } from "./model.js";
import { nameAtEnd } from "./names.js";
import { block, matchAt, note, pattern, quote } from "./text.js";

const VECTOR = "(?:contact|ingested|inhaled|injury)";
const OPENING = String.raw`\b(?<vectors>${VECTOR}(?:(?:\s?[,/]\s?| or )${VECTOR}){0,3})(?:[\s,;:|)-]{0,4}(?:Fort(?:itude)? (?:save )?)?\(?DC\s*|\s?[|\t]\s?)(?<DC>\d{1,3})\b\)?`;
const HEAD = pattern(`^${OPENING}`);

const ABILITY =
  "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?";
const HARM = String.raw`(${AMOUNT})\s*(?:points? of )?(?:(permanent )|temporary )?(?:(${ABILITY})|hp|hit points?)\b(?: damage\b|( drain\b))?(\s?\*(?!\*))?`;
const STATE = String.raw`(unconscious(?:ness)?|paralysis|paraly[sz]ed)\b(?: for (${TIME})|\s?\((${TIME})\))?`;
const NOTHING = String.raw`(?:0|none|no effect|nil)\b|-(?!\S)|-(?=[,/|])`;
const TERM = String.raw`(?:${HARM}|${STATE}|(?:death|dead)\b|${NOTHING})`;
const WHOLE_HARM = pattern(`^${HARM}$`);
const WHOLE_STATE = pattern(`^${STATE}$`);
const WHOLE_NOTHING = pattern(`^(?:${NOTHING})?$`);

const KNOWN = pattern(String.raw`${TERM}(?:(?:\s*\+\s*| and | plus )${TERM}){0,5}`, "iy");
const GOES_ON = pattern(String.raw`[\s,]{0,3}(?:[(+*]|and\b(?! second)|plus\b|${QUALIFIER})`, "iy");
const ENDS_CELL = /$|[\t\n]| ?[,;/|.)]| (?:[^\p{Ll}]|second|\p{Ll}[^,;|\n]{0,60}$)/uy;
/** Up to a separator or price. Brackets, and a comma before a qualifier, separate nothing. */
const UNKNOWN = pattern(
  String.raw`(?:\([^()]{0,80}\)|,(?= ${QUALIFIER})|\n(?=[a-z(])(?!second)|(?! ${PRICE}| secondary)[^,;/|\t\n.)]){1,200}`,
  "y",
);
/** In a row with only spaces between its cells. */
const ONE_WORD = pattern(`[a-z]{3,20}(?= (?:${HARM}|0) ${PRICE})`, "iy");
const MENTIONS_HARM = pattern(HARM);
const TABLE_HEADER = /\bsecondary\b|^(?:price|cost)$/i;
const SEPARATOR = /\s*(?:[,;:/|.]\s*)?(?:and\s(?=second))?/iy;
const LABEL = pattern(
  String.raw`(?:initial|primary|secondary)( and secondary)?(?: (?:damage|effect))?:?\s*`,
  "iy",
);
const COST = pattern(String.raw`[\s,;|.]{0,4}(?:(?:price|cost):?\s*)?(${PRICE})`, "iy");

interface Effect {
  readonly statement?: string;
  readonly isCondition?: boolean;
}

function readEffect(clause: string): Effect | undefined {
  if (WHOLE_NOTHING.test(clause)) return {};
  if (/^(?:death|dead)$/i.test(clause)) return { statement: "die" };
  const [, state, lasting, bracketed] = WHOLE_STATE.exec(clause) ?? [];
  if (state) {
    const sleeps = /^u/i.test(state);
    const written = lasting ?? bracketed;
    if (!written) return { statement: sleeps ? "unconsciousness" : "paralysis", isCondition: true };
    const time = readTime(written);
    const condition = sleeps ? "unconscious" : "paralyzed";
    return time ? { statement: `gain ${condition} for ${time}` } : undefined;
  }
  const [, dice = "", permanent, ability, drain, star] = WHOLE_HARM.exec(clause) ?? [];
  const amount = readAmount(dice);
  if (!amount) return undefined;
  const stat = ability?.slice(0, 3).toUpperCase() ?? "HP";
  return {
    statement: `damage ${amount.source} ${stat}${permanent || drain || star ? " permanently" : ""}`,
  };
}

interface Cell extends Sorted<Effect> {
  readonly start: number;
  readonly end: number;
  readonly isLabelled: boolean;
  readonly isForBoth: boolean;
}

function cellAt(text: string, from: number): Cell | undefined {
  const labelAt = from + matchAt(SEPARATOR, text, from)![0].length;
  const label = matchAt(LABEL, text, labelAt);
  const start = labelAt + (label?.[0].length ?? 0);
  let cell = matchAt(KNOWN, text, start)?.[0];
  const after = start + (cell?.length ?? 0);
  const isWhole =
    cell &&
    matchAt(ENDS_CELL, text, after) &&
    !/^[^\p{Lu}]+$/u.test(matchAt(GOES_ON, text, after)?.[0] ?? "");
  if (!isWhole) {
    // An unknown effect on a line of its own is more likely the next entry's name.
    if (
      !cell &&
      !label &&
      text.slice(from, start).includes("\n") &&
      !/[,;/]/.test(text.slice(from, start))
    )
      return undefined;
    cell = (matchAt(ONE_WORD, text, start) ?? matchAt(UNKNOWN, text, start))?.[0];
  }
  if (!cell || matchAt(COST, text, start)) return undefined;
  return {
    ...sortClauses(cell, readEffect),
    start,
    end: start + cell.length,
    isLabelled: !!label,
    isForBoth: !!label?.[1],
  };
}

function ruleOf(name: string, { effects, unread }: Cell): string[] {
  const statements = effects.flatMap(({ statement }) => statement ?? []);
  const ordered = [
    ...unread.map(note),
    ...statements.filter((statement) => statement !== "die"),
    ...(statements.includes("die") ? ["die"] : []),
  ];
  return ordered.length > 0 ? [block(`replace rule ${name}`, ordered)] : [];
}

export const dnd35: Notation = {
  system: "dnd35",
  anchor: pattern(OPENING, "gi"),
  runsOn: false,
  read({ before, text, report }) {
    const head = HEAD.exec(text);
    const initial = head && cellAt(text, head[0].length);
    if (!initial) return undefined;
    const secondary = initial.isForBoth ? initial : cellAt(text, initial.end);
    if (!secondary) {
      if (initial.effects.length === 0) return undefined;
      const reason = "Not imported, as it needs initial and secondary damage (write 0 for none)";
      return void report(text.slice(0, initial.end), reason);
    }
    const cost = matchAt(COST, text, secondary.end);
    const cells = [...new Set([initial, secondary])];
    // Other editions open their poisons in the same way.
    const written = text.slice(head[0].length, secondary.end);
    const isFamiliar = cells.some((cell) => cell.isLabelled || cell.effects.length > 0);
    if (/\b(?:frequency|onset)\b/i.test(written)) return undefined;
    if (!cost && !isFamiliar && !MENTIONS_HARM.test(written)) return undefined;
    for (const { unread, start } of cells) {
      for (const clause of unread) report(clause, FOR_THE_GAME_MASTER, start);
    }
    const vectors = new Set(head.groups!.vectors!.toLowerCase().match(pattern(VECTOR, "g")));
    const name = nameAtEnd(before);
    const { title, start } = TABLE_HEADER.test(name.title)
      ? { title: "", start: before.length }
      : name;
    return {
      title: title.replace(/\s?\((?:Ex|Su)\)$/i, ""),
      headingStart: start,
      bases: `poison(DC: ${Number(head.groups!.DC)})`,
      members: [
        `vector ${[...vectors].join(", ")}`,
        ...(cost ? [`cost ${quote(cost[1]!)}`] : []),
        ...ruleOf("initial_damage", initial),
        ...ruleOf("secondary_damage", secondary),
      ],
      notes: [],
      length: secondary.end + (cost?.[0].length ?? 0),
    };
  },
};
