// Text that is nearly Malady.
import fc from "fast-check";
import { programs } from "./programs.js";

const PIECES = [
  ...`system affliction template remedy rule table choice test use is needs replace remove stage
    cycle after when once while on effect var let parameter treatment check roll rolls vs using if
    then else match repeat for in each from to damage heal over gain goto recover end die result
    inflict report with ask otherwise has this new healer resist outcome vector forever skills
    true not and or x y 0 1 1.5 1e9 999999999999999 1d6 d% 3d 4d6kh9 2..1 10% days [] "{x}"
    { } { } ( ) [ ] , ; : . = += - * / < == " /* // ///`.split(/\s+/),
  ...["\n", "\n", "\r\n", "\uFEFF", "\u00A0", "\u2028", "\uD800", "“"],
];

export const scraps = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" })
  .map((pieces) => `system s { stat x = 1 }\n${pieces.join(" ")}`);

function damage(text, [kind, from, to]) {
  const pattern = kind < 2 ? /.+/g : /[\p{L}\d_]+|\S/gu;
  const found = [...text.matchAll(pattern)];
  const { index, 0: old } = found[to % found.length];
  const other = found[from % found.length][0];
  const put = [`${other}\n${old}`, "", other, other, PIECES[from % PIECES.length], ""][kind];
  return text.slice(0, index) + put + text.slice(index + old.length);
}

const place = fc.noBias(fc.nat(99_999));
const change = fc.tuple(fc.noBias(fc.nat(5)), place, place);

/** A generated program with a line or a word copied, dropped or swapped for another. */
export const damaged = fc
  .tuple(programs, fc.array(change, { minLength: 1, maxLength: 2 }))
  .map(([text, changes]) => changes.reduce(damage, text));
