import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import {
  type Diagnostic,
  forEachDiagnostic,
  lintKeymap,
  setDiagnosticsEffect,
} from "@codemirror/lint";
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Sources } from "../drafts.js";
import { Runner } from "../runner.js";
import type { ProseJobs } from "../workers/prose.js";
import { ServerLine, uriOf } from "./client.js";
import { language, recolour } from "./colours.js";

const SYNC_PAUSE = 120;
const MOST_LISTED = 20;

interface Props {
  /** Only its text may change while the editor stands. */
  readonly sources: Sources;
  readonly onEdit: (text: string) => void;
}

const ESSENTIALS = [
  language,
  lineNumbers(),
  highlightActiveLineGutter(),
  history(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  tooltips({ position: "fixed" }),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Source" }),
  // Tab is left to move the focus, since lines indent themselves.
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
];

const formatter = new Runner<ProseJobs>("prose");

async function tidy(view: EditorView): Promise<void> {
  const { doc } = view.state;
  const insert = await formatter.run("format", doc.toString(), []);
  if (view.state.doc === doc && insert !== doc.toString())
    view.dispatch({ changes: { from: 0, to: doc.length, insert } });
}

/** The underlines again as a list, for a finger or a keyboard. */
function Problem({ view, diagnostic }: { view: EditorView; diagnostic: Diagnostic }): JSX.Element {
  const { severity, message, actions = [], to } = diagnostic;
  const from = Math.min(diagnostic.from, view.state.doc.length);
  const visit = (): void => {
    view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
    view.focus();
  };
  return (
    <li class={severity}>
      <button class="link" onClick={visit}>
        Line {view.state.doc.lineAt(from).number}
      </button>
      <span>
        {severity === "warning" && "Warning: "}
        {message.split("`").map((part, place) => (place % 2 ? <code>{part}</code> : part))}
      </span>
      {actions.map(({ name, apply }) => (
        <button class="small" onClick={() => apply(view, from, to)}>
          {name}
        </button>
      ))}
    </li>
  );
}

export function Editor({ sources: { file, context }, onEdit }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const [problems, setProblems] = useState<readonly Diagnostic[]>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    const line = new ServerLine(context, setFailure);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const sync = (): void => {
      line.client.sync();
      recolour(view).catch(() => {});
    };
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged) {
        const text = state.doc.toString();
        line.supply(text);
        onEdit(text);
        clearTimeout(timer);
        timer = setTimeout(sync, SYNC_PAUSE);
      }
      if (
        transactions.some(({ effects }) =>
          effects.some((effect) => effect.is(setDiagnosticsEffect)),
        )
      ) {
        const found: Diagnostic[] = [];
        forEachDiagnostic(state, (diagnostic) => found.push(diagnostic));
        setProblems(found);
      }
    });
    line.supply(file.text);
    const view = (editor.current = new EditorView({
      doc: file.text,
      parent: parent.current!,
      extensions: [ESSENTIALS, listener, line.client.plugin(uriOf(file.path), "malady")],
    }));
    sync();
    return () => {
      clearTimeout(timer);
      view.destroy();
      line.close();
    };
  }, []);

  // Another tab may have edited the same draft.
  useEffect(() => {
    const view = editor.current!;
    if (!view.hasFocus && view.state.doc.toString() !== file.text)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: file.text } });
  }, [file.text]);

  const count = problems?.length;
  return (
    <>
      <div class="editor" ref={parent} />
      <section class="problems" aria-label="Problems">
        <header>
          <span role="status" class={count === 0 ? "good" : ""}>
            {failure ??
              (count === undefined
                ? "Checking…"
                : count === 0
                  ? "No problems"
                  : `${count} problem${count === 1 ? "" : "s"}`)}
          </span>
          <button
            class="link"
            onClick={() => tidy(editor.current!).catch(({ message }: Error) => setFailure(message))}
          >
            Tidy the layout
          </button>
        </header>
        <ul>
          {problems?.slice(0, MOST_LISTED).map((diagnostic) => (
            <Problem view={editor.current!} diagnostic={diagnostic} />
          ))}
        </ul>
      </section>
    </>
  );
}
