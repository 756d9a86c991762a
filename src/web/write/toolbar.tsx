import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SourceFile } from "../../diagnostics/source.js";
import { fileNameOf, titleOf } from "../drafts.js";
import { writeLink } from "../link.js";
import { gamesNamedIn } from "../parts.js";
import { blankDraft } from "../starter.js";
import type { Shelf } from "../use-drafts.js";
import { Dialog, download, OpenButton } from "../widgets.js";

function ShareDialog({
  link,
  needs,
  onClose,
}: {
  link: string;
  needs: readonly SourceFile[];
  onClose: () => void;
}): JSX.Element {
  const [said, say] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      say("Copied.");
    } catch {
      say("The browser would not copy it. Select the link and copy it yourself.");
    }
  };
  const isLocal = ["", "127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <Dialog title="Share this draft" onClose={onClose}>
      <p>
        The link holds the whole text, and nothing is uploaded.
        {needs.length > 0 &&
          ` It also holds what the text needs: ${needs.map(({ path }) => path).join(", ")}.`}
        {isLocal &&
          " This address works only on this computer; anyone else can paste the link into the Import page of their own workbench."}
      </p>
      <input
        aria-label="Link"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <button class="primary" onClick={copy}>
          Copy the link
        </button>
        <span role="status">{said}</span>
      </div>
    </Dialog>
  );
}

interface Props {
  readonly shelf: Shelf;
  /** The other files that the draft needs, once that is known. */
  readonly needs: readonly SourceFile[] | undefined;
  readonly tell: (message: string) => void;
}

export function Toolbar({ shelf, needs, tell }: Props): JSX.Element {
  const { drafts, current } = shelf;
  const [sharing, setSharing] = useState<string>();
  const share = (): Promise<void> =>
    writeLink({ text: current.text, context: needs! }).then(
      (fragment) => setSharing(new URL(fragment, location.href).href),
      ({ message }: Error) => tell(message),
    );
  const remove = (): void => {
    if (confirm(`Delete the draft “${titleOf(current)}”? This cannot be undone.`))
      shelf.remove(current);
  };
  return (
    <div class="toolbar">
      <select
        aria-label="Draft"
        value={current.id}
        onChange={(event) => shelf.choose(drafts[event.currentTarget.selectedIndex]!)}
      >
        {drafts.map((draft, place) => {
          const title = titleOf(draft);
          const namesakes = drafts
            .slice(0, place)
            .filter((other) => titleOf(other) === title).length;
          return (
            <option key={draft.id} value={draft.id}>
              {namesakes ? `${title} (${namesakes + 1})` : title}
            </option>
          );
        })}
      </select>
      <button
        onClick={() => shelf.add({ text: blankDraft(gamesNamedIn([current])[0] ?? GAMES[0]!) })}
      >
        New
      </button>
      <OpenButton label="Open" accept=".malady,.txt" onOpen={(text) => shelf.add({ text })} />
      <button onClick={() => download(fileNameOf(current), current.text)}>Download</button>
      <button onClick={remove}>Delete</button>
      <button class="primary" disabled={!needs} onClick={share}>
        Share
      </button>
      {sharing && (
        <ShareDialog link={sharing} needs={needs ?? []} onClose={() => setSharing(undefined)} />
      )}
    </div>
  );
}
