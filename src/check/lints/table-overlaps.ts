import { overlappingRows } from "../../diagnostics/messages/lints.js";
import { type Span, textOf } from "../../diagnostics/source.js";
import type { Key, Match, Row } from "../program/index.js";
import type { Survey } from "./survey.js";

export function describeKey(key: Key): string {
  if (typeof key !== "object") return `\`${key}\``;
  if (key.low === key.high) return String(key.low);
  if (key.low === -Infinity) return `${key.high} or less`;
  return key.high === Infinity ? `${key.low} or more` : `${key.low} to ${key.high}`;
}

export function tableOverlaps(survey: Survey): void {
  for (const node of survey.statements) {
    if (node.kind === "match" && survey.owns(node.at)) checkRows(node, survey);
  }
}

function checkRows({ rows }: Match, survey: Survey): void {
  const earlier: { key: Key; row: Row }[] = [];
  for (const row of rows) {
    for (const key of row.keys) {
      for (const other of earlier) {
        const shared = overlap(key, other.key);
        if (shared === undefined) continue;
        const related = { message: "The other row is here.", span: keysOf(other.row) };
        survey.report(overlappingRows(keysOf(row), { shared: describeKey(shared) }, { related }));
        break;
      }
      earlier.push({ key, row });
    }
  }
}

function overlap(a: Key, b: Key): Key | undefined {
  if (typeof a !== "object" || typeof b !== "object") return a === b ? a : undefined;
  const low = Math.max(a.low, b.low);
  const high = Math.min(a.high, b.high);
  return low <= high ? { low, high } : undefined;
}

/** The row up to its colon. */
function keysOf({ at }: Row): Span {
  return { file: at.file, start: at.start, end: at.start + textOf(at).search(/\s*:|$/) };
}
