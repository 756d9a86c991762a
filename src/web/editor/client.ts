// The editor's line to the language server, which runs in a worker of its own.
import {
  hoverTooltips,
  jumpToDefinitionKeymap,
  LSPClient,
  renameKeymap,
  serverCompletion,
  type Transport,
} from "@codemirror/lsp-client";
import { keymap } from "@codemirror/view";
import type { SourceFile } from "../../diagnostics/source.js";
import { gamesNamedIn, loadGames, loadPart, startWorker } from "../parts.js";
import type { Supply } from "../workers/language-server.js";
import type * as Sanitiser from "./sanitiser.js";
import { underlines } from "./underlines.js";
import { semanticColours } from "./colours.js";

/** The requests whose answers hold Markdown. */
const DOCUMENTED = ["textDocument/hover", "textDocument/completion"];

export function uriOf(path: string): string {
  return `file:///${path.split("/").map(encodeURIComponent).join("/")}`;
}

export class ServerLine implements Transport {
  readonly client = new LSPClient({
    timeout: 60_000,
    sanitizeHTML: (html) => this.sanitiser?.sanitise(html) ?? "",
    extensions: [
      serverCompletion(),
      hoverTooltips(),
      underlines,
      semanticColours,
      { editorExtension: keymap.of([...renameKeymap, ...jumpToDefinitionKeymap]) },
    ],
  });
  private readonly handlers = new Set<(message: string) => void>();
  /** Messages keep their order, so that a text never reaches the server before its game does. */
  private queue = startWorker("engine", "language server");
  private supplied = "";
  private sanitiser: typeof Sanitiser | undefined;

  constructor(
    private readonly context: readonly SourceFile[],
    private readonly onProblem: (problem: string) => void,
  ) {
    this.enqueue((worker) => {
      worker.onmessage = ({ data }) =>
        this.handlers.forEach((handle) => handle(JSON.stringify(data)));
    });
    this.client.connect(this);
  }

  /** Call it with each new text, before the client sends that. */
  supply(text: string): void {
    const ids = gamesNamedIn([{ text }, ...this.context]);
    if (this.supplied === JSON.stringify(ids)) return;
    this.supplied = JSON.stringify(ids);
    this.enqueue(async (worker) => {
      const context = this.context.map((file) => ({ ...file, path: uriOf(file.path) }));
      const params: Supply = { games: await loadGames(ids), context };
      worker.postMessage({ jsonrpc: "2.0", method: "malady/sources", params });
    });
  }

  send(message: string): void {
    const parsed = JSON.parse(message) as { method: string };
    this.enqueue(async (worker) => {
      if (DOCUMENTED.includes(parsed.method)) this.sanitiser = await loadPart("sanitiser");
      worker.postMessage(parsed);
    });
  }

  subscribe(handler: (message: string) => void): void {
    this.handlers.add(handler);
  }

  unsubscribe(handler: (message: string) => void): void {
    this.handlers.delete(handler);
  }

  /** Whatever was asked is answered first, or the client would wait for it in vain. */
  close(): void {
    const stop = (): void => this.enqueue((worker) => worker.terminate());
    this.client.request("shutdown", undefined).then(stop, stop);
  }

  private enqueue(work: (worker: Worker) => unknown): void {
    const tell = ({ message }: Error): void => this.onProblem(message);
    this.queue = this.queue.then(async (worker) => {
      await Promise.resolve(work(worker)).catch(tell);
      return worker;
    });
    this.queue.catch(tell);
  }
}
