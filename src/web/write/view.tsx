import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SourceFile } from "../../diagnostics/source.js";
import { sourcesOf } from "../drafts.js";
import { Editor } from "../editor/editor.js";
import { useEngine } from "../engine.js";
import { Select } from "../forms.js";
import { gamesNamedIn } from "../parts.js";
import type { Shelf } from "../use-drafts.js";
import { Awaiting, Card, Tabs } from "../widgets.js";
import type { Shown } from "../workers/preview.js";
import { ScenarioControls, USUAL } from "./controls.js";
import { OddsBar } from "./odds-bar.js";
import { CoursePanel, OddsPanel, TypeScriptPanel } from "./panels.js";
import { Toolbar } from "./toolbar.js";

const TABS = ["Card", "Odds", "Sample course", "TypeScript"] as const;

interface Props {
  readonly shelf: Shelf;
  readonly project: readonly SourceFile[];
  readonly tell: (message: string) => void;
}

/** One draft, and what it comes to. */
export function WriteView({ shelf, project, tell }: Props): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Card");
  const [name, setName] = useState<string>();
  const [settings, setSettings] = useState(USUAL);
  const sources = sourcesOf(shelf.current, project);
  const games = gamesNamedIn([sources.file, ...sources.context]);
  const outline = useEngine("outline", { sources, name, settings }, games);

  // A mistake leaves the last sound version on show.
  const lastShown = useRef<Shown>(undefined);
  const { errors = 0, elsewhere = [], shown: fresh } = outline.result ?? {};
  const shown = (lastShown.current = errors > 0 ? lastShown.current : fresh);
  const controls = shown?.controls;
  // The slower jobs follow the outline, and so never see a text that has errors.
  const trial = fresh && !outline.busy ? { sources, name, settings } : undefined;
  const odds = useEngine("outcomes", controls && trial, games);
  const isPaused = errors > 0;

  return (
    <div class="write">
      <section class="source" aria-label="Editor">
        <Toolbar
          shelf={shelf}
          needs={outline.busy ? undefined : (outline.result?.needs ?? [])}
          tell={tell}
        />
        <Editor sources={sources} onEdit={shelf.edit} />
      </section>
      <section class="preview" aria-label="Preview">
        {outline.problem && (
          <p class="notice bad" role="alert">
            {outline.problem}
          </p>
        )}
        {!shown && !isPaused && !outline.problem && (
          <p class="empty">
            {outline.busy ? "Working…" : "Write an affliction, and its card and odds appear here."}
          </p>
        )}
        {shown && (
          <div class={isPaused ? "paused" : ""}>
            <div class="headline">
              {shown.entries.length > 1 && (
                <div class="inline">
                  <Select
                    label="Showing"
                    value={shown.name}
                    options={shown.entries.map((entry) => [entry.name, entry.title])}
                    onChange={setName}
                  />
                </div>
              )}
              {controls && (
                <section class="odds" aria-label="Outcomes">
                  <Awaiting job={{ ...odds, busy: odds.busy || outline.busy }}>
                    {(result) => <OddsBar odds={result} />}
                  </Awaiting>
                </section>
              )}
              <Tabs label="Preview" names={TABS} current={tab} onChoose={setTab} />
            </div>
            <div class="panel" role="tabpanel" aria-label={tab}>
              {tab === "Card" ? (
                <Card html={shown.card} />
              ) : tab === "TypeScript" ? (
                <TypeScriptPanel trial={trial} games={games} />
              ) : !controls ? (
                <p class="empty">Only an affliction has odds and a course.</p>
              ) : (
                <>
                  <ScenarioControls
                    controls={controls}
                    settings={settings}
                    onChange={setSettings}
                  />
                  {tab === "Odds" ? (
                    <OddsPanel trial={trial} games={games} controls={controls} />
                  ) : (
                    <CoursePanel trial={trial} games={games} />
                  )}
                </>
              )}
            </div>
          </div>
        )}
        {isPaused && (
          <p class="notice bad">
            {shown
              ? "This is the last version that had no mistakes."
              : "Mend the mistakes to see the card and the odds."}{" "}
            {elsewhere.slice(0, 3).join(" ")}
          </p>
        )}
      </section>
    </div>
  );
}
