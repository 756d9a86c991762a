// The language server. Nothing here needs Node, so it also runs in a Web Worker.
import {
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
  type ServerCapabilities,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Publisher } from "./features/diagnostics.js";
import type { Host } from "./host.js";
import type { Server } from "./server.js";
import { Workspace } from "./workspace.js";

export type { Host, Project, Store } from "./host.js";
export { runJob, type Job, type JobResult } from "./jobs.js";

/** Each sets its handlers, and says what it can do. */
const FEATURES: readonly ((server: Server) => ServerCapabilities)[] = [];

/** Sets every handler, and listens. */
export function startServer(connection: Connection, host: Host): void {
  const workspace = new Workspace(host);
  const publisher = new Publisher(connection, workspace);
  let tellsOfFolders = false;

  connection.onInitialize(({ capabilities: client, workspaceFolders, rootUri }) => {
    workspace.folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    tellsOfFolders = client.workspace?.workspaceFolders === true;
    const capabilities: ServerCapabilities = {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    };
    for (const feature of FEATURES) {
      Object.assign(capabilities, feature({ connection, workspace, publisher, client }));
    }
    return { capabilities, serverInfo: { name: "malady" } };
  });

  connection.onInitialized(() => {
    host.store?.watch?.(() => workspace.rescan());
    workspace.load();
    if (!tellsOfFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = workspace.folders.filter((folder) => !removed.some(({ uri }) => uri === folder));
      workspace.folders = [...kept, ...added.map(({ uri }) => uri)];
      workspace.load();
    });
  });
  connection.onDidChangeWatchedFiles(() => workspace.rescan());
  connection.onShutdown(() => publisher.stop());

  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => workspace.edit(document));
  documents.onDidClose(({ document }) => workspace.close(document.uri));
  documents.listen(connection);
  connection.listen();
}
