// Small pieces that several views share.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "./runner.js";
import type { Line } from "./workers/preview.js";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function OpenButton({
  label,
  accept,
  onOpen,
}: {
  label: string;
  accept: string;
  onOpen: (text: string, name: string) => void;
}): JSX.Element {
  const open = async ({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> => {
    const file = input.files?.[0];
    if (file) onOpen(await file.text(), file.name);
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" accept={accept} onChange={open} />
    </label>
  );
}

/** `html` comes from the card renderer, which escapes all of an author's text. */
export function Card({ html }: { html: string }): JSX.Element {
  return <div class="card" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A job's result, dimmed while a newer one is on its way. */
export function Awaiting<Result>({
  job,
  children,
}: {
  job: Progress<Result>;
  children: (result: Result) => ComponentChildren;
}): JSX.Element {
  return (
    <div class="awaiting" aria-busy={job.busy}>
      {job.problem !== undefined ? (
        <p class="notice bad" role="alert">
          {job.problem}
        </p>
      ) : job.result === undefined ? (
        job.busy && <p class="empty">Working…</p>
      ) : (
        children(job.result)
      )}
    </div>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing gives the focus back to whatever opened it.
    return () => element.close();
  }, []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {children}
      <button class="close quiet" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

export function Tabs<Name extends string>({
  label,
  names,
  current,
  onChoose,
}: {
  label: string;
  names: readonly Name[];
  current: Name;
  onChoose: (name: Name) => void;
}): JSX.Element {
  const move = ({ key, currentTarget }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const place = (names.indexOf(current) + step + names.length) % names.length;
    onChoose(names[place]!);
    ((currentTarget as HTMLElement).children[place] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {names.map((name) => (
        <button
          role="tab"
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function Timeline({ label, lines }: { label: string; lines: readonly Line[] }): JSX.Element {
  return (
    <ol class="timeline" aria-label={label}>
      {lines.map(({ when, who, roll, happened }, place) => {
        const isNew = when !== lines[place - 1]?.when;
        return (
          <li class={isNew ? "new" : ""}>
            <time>{isNew && when}</time>
            <p>
              {who && (isNew || who !== lines[place - 1]!.who) && <b>{who}</b>}
              {roll && (
                <span class="roll">
                  {roll}
                  {happened && " → "}
                </span>
              )}
              {happened}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
