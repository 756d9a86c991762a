import { useEffect, useState } from "preact/hooks";
import {
  currentDraftId,
  type Draft,
  forgetDraft,
  newDraft,
  rememberCurrent,
  storeDraft,
  storedDrafts,
} from "./drafts.js";
import { STARTER } from "./starter.js";

export interface Shelf {
  readonly drafts: readonly Draft[];
  readonly current: Draft;
  /** Whether the browser refused to keep the last change. */
  readonly unsaved: boolean;
  choose(draft: Draft): void;
  edit(text: string): void;
  /** Never replaces a draft. One with the same content is chosen instead of being copied. */
  add(content: Omit<Draft, "id">): void;
  remove(draft: Draft): void;
}

interface State {
  readonly drafts: readonly Draft[];
  readonly currentId: string | null;
  readonly unsaved: boolean;
}

const FIRST: Draft = { id: "0", text: STARTER };

/** Storage can be full, or forbidden. Work then goes on in memory, under a warning. */
function stored(state: State, store: () => void): State {
  try {
    store();
    return { ...state, unsaved: false };
  } catch {
    return { ...state, unsaved: true };
  }
}

function initialState(): State {
  try {
    return { drafts: storedDrafts(), currentId: currentDraftId(), unsaved: false };
  } catch {
    return { drafts: [], currentId: null, unsaved: true };
  }
}

function withDraft(state: State, draft: Draft): State {
  const others = state.drafts.filter(({ id }) => id !== draft.id);
  const drafts = [...others, draft].sort((a, b) => (a.id < b.id ? -1 : 1));
  return stored({ ...state, drafts, currentId: draft.id }, () => {
    storeDraft(draft);
    rememberCurrent(draft);
  });
}

function currentOf({ drafts, currentId }: State): Draft {
  return drafts.find(({ id }) => id === currentId) ?? drafts.at(-1) ?? FIRST;
}

function contentOf({ text, path, context = [] }: Draft): string {
  return JSON.stringify([text, path, context]);
}

export function useDrafts(): Shelf {
  const [state, setState] = useState(initialState);
  useEffect(() => {
    const follow = (): void =>
      setState((old) =>
        old.unsaved ? old : { ...old, drafts: storedDrafts(), currentId: currentOf(old).id },
      );
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return {
    drafts: state.drafts.length > 0 ? state.drafts : [FIRST],
    current: currentOf(state),
    unsaved: state.unsaved,
    choose: (draft) => setState((old) => withDraft(old, draft)),
    edit: (text) => setState((old) => withDraft(old, { ...currentOf(old), text })),
    add: (content) =>
      setState((old) => {
        const draft = newDraft(content);
        const same = old.drafts.find((other) => contentOf(other) === contentOf(draft));
        return withDraft(old, same ?? draft);
      }),
    remove: (draft) =>
      setState((old) =>
        stored({ ...old, drafts: old.drafts.filter(({ id }) => id !== draft.id) }, () =>
          forgetDraft(draft),
        ),
      ),
  };
}
