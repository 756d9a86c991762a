import type { MarkupContent } from "vscode-languageserver";

/** Only what is certain reads as 0% or 100%. */
export function percentage(chance: number): string {
  const tenths = Math.round(chance * 1000);
  if (tenths === 0 && chance > 0) return "<0.1%";
  return tenths === 1000 && chance < 1 - 1e-9 ? ">99.9%" : `${tenths / 10}%`;
}

export function codeBlock(text: string): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}malady\n${text}\n${fence}`;
}

/** An author's description stays text, but for `code`: it can bring in no picture or link. */
export function plain(text: string | undefined): string | undefined {
  return text?.replace(/`[^`]*`|[\\[\]<>*_#|~&]/g, (found) => (found[1] ? found : `\\${found}`));
}

export function markdown(...paragraphs: (string | false | undefined)[]): MarkupContent {
  return { kind: "markdown", value: paragraphs.filter(Boolean).join("\n\n") };
}
