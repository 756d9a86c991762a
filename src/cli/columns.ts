import { printable } from "../diagnostics/render.js";

const GAP = "  ";

/** Combining accents take no room, and East Asian characters and emoji take two places. */
function widthOf(text: string): number {
  const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
  return [...text.replace(/\p{Mn}/gu, "").replace(wide, "..")].length;
}

/** Rows as lines, with their cells aligned. A column that is empty throughout takes no room. */
export function alignColumns(rows: readonly (readonly string[])[]): string {
  const table = rows.map((row) => row.map((cell) => printable(cell.replace(/[\t\n]/g, " "))));
  const widths: number[] = [];
  for (const row of table) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  const pad = (cell: string, column: number): string =>
    widths[column] ? cell + " ".repeat(widths[column] - widthOf(cell)) + GAP : "";
  return table.map((row) => row.map(pad).join("").trimEnd()).join("\n");
}
