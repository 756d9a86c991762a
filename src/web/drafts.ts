// The user's texts. Each has a key of its own in the browser's storage, so tabs do not clash.
import type { SourceFile } from "../diagnostics/source.js";

const PREFIX = "malady.draft.v1.";
const CURRENT = "malady.current";

export interface Draft {
  /** Sorts by age. */
  readonly id: string;
  readonly text: string;
  /** The project's file that it was copied from, and stands in for. */
  readonly path?: string | undefined;
  /** What came with it in a link. It is used instead of the project. */
  readonly context?: readonly SourceFile[] | undefined;
}

/** A draft with what it is checked against. */
export interface Sources {
  readonly file: SourceFile;
  readonly context: readonly SourceFile[];
}

export function sourcesOf(draft: Draft, project: readonly SourceFile[]): Sources {
  const path = draft.path ?? "draft.malady";
  const others = draft.context?.length ? draft.context : project;
  return { file: { path, text: draft.text }, context: others.filter((file) => file.path !== path) };
}

function heading({ text }: Draft): (string | undefined)[] {
  const declared = (keywords: string): RegExpExecArray | null =>
    new RegExp(`^(?:${keywords})\\s+([\\p{L}\\p{M}\\p{N}_]+)(?: *["“]([^"”\\n]+))?`, "mu").exec(
      text,
    );
  return (declared("affliction") ?? declared("remedy|template|system|rule|table"))?.slice(1) ?? [];
}

export function titleOf(draft: Draft): string {
  const [id, title] = heading(draft);
  return title ?? id?.replaceAll("_", " ") ?? "Untitled";
}

export function fileNameOf(draft: Draft): string {
  const stem = heading(draft)[0]?.replaceAll("_", "-") ?? "draft";
  return draft.path?.split("/").at(-1) ?? `${stem}.malady`;
}

export function newDraft(content: Omit<Draft, "id">): Draft {
  const text = content.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return { ...content, text, id: `${Date.now()}-${Math.random().toString(36).slice(2, 8)}` };
}

export function storedDrafts(): Draft[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .map((key) => JSON.parse(localStorage.getItem(key)!) as Draft);
}

export function storeDraft(draft: Draft): void {
  localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
}

export function forgetDraft({ id }: Draft): void {
  localStorage.removeItem(PREFIX + id);
}

/** This tab's own choice, or else the latest of any tab. */
export function currentDraftId(): string | null {
  return sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT);
}

export function rememberCurrent({ id }: Draft): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(CURRENT, id);
}
