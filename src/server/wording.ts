import type { MarkupContent } from "vscode-languageserver";
import { percent } from "../odds/summaries.js";

export function percentage(chance: number): string {
  return percent(chance, 1).replace(".0%", "%");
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
