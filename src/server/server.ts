import type { ClientCapabilities, Connection, Position } from "vscode-languageserver";
import type { Analysis } from "./analysis.js";
import type { Publisher } from "./features/diagnostics.js";
import { toOffset } from "./positions.js";
import type { Workspace } from "./workspace.js";

/** What every feature is given. */
export interface Server {
  readonly connection: Connection;
  readonly workspace: Workspace;
  readonly publisher: Publisher;
  readonly client: ClientCapabilities;
}

interface InDocument {
  readonly textDocument: { readonly uri: string };
}

/** A handler of requests about a document. For an unknown one the answer is null. */
export function inDocument<Params extends InDocument, Answer>(
  workspace: Workspace,
  answer: (analysis: Analysis, params: Params) => Answer | undefined,
): (params: Params) => Answer | null {
  return (params) => {
    const analysis = workspace.analyse(params.textDocument.uri);
    return (analysis && answer(analysis, params)) ?? null;
  };
}

export function atCursor<Params extends InDocument & { readonly position: Position }, Answer>(
  workspace: Workspace,
  answer: (analysis: Analysis, offset: number, params: Params) => Answer | undefined,
): (params: Params) => Answer | null {
  return inDocument(workspace, (analysis, params: Params) =>
    answer(analysis, toOffset(analysis.file, params.position), params),
  );
}
