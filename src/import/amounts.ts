// Numbers, dice, times and prices, which every notation writes alike.
import { pattern } from "./text.js";

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const UNITS: Readonly<Record<string, string>> = {
  second: "sec",
  round: "rd|rnd",
  minute: "min",
  hour: "hr",
  day: "day",
  week: "wk",
  month: "month",
  year: "yr",
};
const UNIT_PATTERNS = Object.entries(UNITS).map(
  ([unit, short]) => [unit, pattern(`^(?:${unit}|${short})s?$`)] as const,
);

const TERM = String.raw`(?:\d{0,3}d\d{1,3}|\d{1,4})(?!\d)`;
export const AMOUNT = String.raw`${TERM}(?:\s?[-+]\s?${TERM}){0,3}`;
export const UNIT = `(?:${Object.entries(UNITS).flat().join("|")})s?`;
export const TIME = String.raw`(?:${AMOUNT}|an?|${NUMBER_WORDS.join("|")})\s*${UNIT}\b`;
export const PRICE = String.raw`(?:[1-9]\d{0,2}(?:[,.]\d{3}){1,2}|\d{1,7}(?:\.\d\d?)?)\s?[cspg]p\b`;

export interface Amount {
  readonly source: string;
  readonly least: number;
  readonly most: number;
}

const WHOLE_AMOUNT = pattern(`^${AMOUNT}$`);

/** Such as `3`, `2D6+1` or the range `1-3`. Gives nothing for dice that cannot be rolled. */
export function readAmount(text: string): Amount | undefined {
  if (!WHOLE_AMOUNT.test(text)) return undefined;
  const packed = text.toLowerCase().replace(/\s/g, "");
  const range = /^(\d+)-(\d+)$/.exec(packed);
  if (range) {
    const [least, most] = [Number(range[1]), Number(range[2])];
    return least < most ? { source: `${least}..${most}`, least, most } : undefined;
  }
  let [source, least, most] = ["", 0, 0];
  for (const [, sign, digits, sides] of packed.matchAll(/([-+]?)(?=[\dd])(\d*)(?:d(\d+))?/g)) {
    const count = Number(digits || 1);
    const highest = count * Number(sides ?? 1);
    if (sides && (highest === 0 || count > 100)) return undefined;
    source += `${sign && ` ${sign} `}${count}${sides ? `d${Number(sides)}` : ""}`;
    least += sign === "-" ? -highest : count;
    most += sign === "-" ? -count : highest;
  }
  return most > 0 ? { source, least, most } : undefined;
}

const WHOLE_TIME = pattern(String.raw`^(.{1,40}?)\s*(${UNIT})\.?$`, "is");

/** As Malady writes it. Gives nothing for a time that could be zero or less. */
export function readTime(text: string): string | undefined {
  const [, written = "", unit = ""] = WHOLE_TIME.exec(text) ?? [];
  const word = NUMBER_WORDS.indexOf(written.toLowerCase().replace(/^an?$/, "one"));
  const amount = readAmount(word < 0 ? written : String(word + 1));
  if (!amount || amount.least < 1) return undefined;
  const [name] = UNIT_PATTERNS.find(([, spellings]) => spellings.test(unit))!;
  return `${amount.source} ${name}${amount.source === "1" ? "" : "s"}`;
}
