import type { ServerCapabilities } from "vscode-languageserver";
import { format } from "../../format/index.js";
import { toRange } from "../positions.js";
import type { Server } from "../server.js";

export function formatting({ connection, workspace }: Server): ServerCapabilities {
  connection.onDocumentFormatting(async ({ textDocument }) => {
    const file = workspace.file(textDocument.uri);
    if (!file) return null;
    const newText = await format(file.text);
    if (newText === file.text) return [];
    return [{ range: toRange({ file, start: 0, end: file.text.length }), newText }];
  });
  return { documentFormattingProvider: true };
}
