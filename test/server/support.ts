import { PassThrough } from "node:stream";
import { onTestFinished } from "vitest";
import { createConnection, createProtocolConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { bundledCatalogue } from "../../src/project/catalogue.js";
import { runJob, startServer } from "../../src/server/index.js";
import { toUri } from "../../src/server/node/disk.js";
import { EXAMPLES } from "../support.js";

export const catalogue = bundledCatalogue(toUri);
export const CURSOR = "┆";
export const STORED = Object.fromEntries(
  EXAMPLES.map(({ path, text }) => [path.replace("examples/", ""), text]),
);
export const inThread = async (job) => runJob(job, catalogue);

const CAPABILITIES = {
  textDocument: {
    rename: { prepareSupport: true },
    signatureHelp: { signatureInformation: { parameterInformation: { labelOffsetSupport: true } } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

const documentOf = (text) => TextDocument.create("", "", 0, text);
export const applied = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);
export const textIn = (text, range) => documentOf(text).getText(range);

/** An editor at the other end of two streams. `uri` turns a file's name into its URI. */
export async function editorOn(input, output, uri, rootUri = null, able = CAPABILITIES) {
  const connection = createProtocolConnection(input, output);
  const published = new Map();
  const messages = [];
  const texts = new Map();
  let version = 0;
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    published.set(params.uri, params.diagnostics);
  });
  connection.onNotification("window/showMessage", ({ message }) => messages.push(message));
  connection.listen();
  onTestFinished(() => connection.dispose());
  const { capabilities } = await connection.sendRequest("initialize", {
    processId: null,
    rootUri,
    capabilities: able,
  });
  await connection.sendNotification("initialized", {});

  const editor = {
    connection,
    capabilities,
    messages,
    uri,
    name: "",
    text: "",
    position: { line: 0, character: 0 },
    diagnostics: (name = editor.name) => published.get(uri(name)),
    codes: (name = editor.name) => editor.diagnostics(name)?.map(({ code }) => code),
    /** Opens or changes a document, and moves to its cursor marker or else to its end. */
    type(marked, name = "entry.malady") {
      const text = marked.replace(CURSOR, "");
      const textDocument = { uri: uri(name), version: ++version };
      if (texts.has(name)) {
        void connection.sendNotification("textDocument/didChange", {
          textDocument,
          contentChanges: [{ text }],
        });
      } else {
        void connection.sendNotification("textDocument/didOpen", {
          textDocument: { ...textDocument, languageId: "malady", text },
        });
      }
      texts.set(name, text);
      const lines = marked.split(CURSOR)[0].split(/\r\n?|\n/);
      const position = { line: lines.length - 1, character: lines.at(-1).length };
      return Object.assign(editor, { name, text, position });
    },
    close(name) {
      texts.delete(name);
      void connection.sendNotification("textDocument/didClose", {
        textDocument: { uri: uri(name) },
      });
    },
    ask: (method, more = {}) =>
      connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uri(editor.name) },
        position: editor.position,
        ...more,
      }),
    hints: () =>
      editor.ask("inlayHint", {
        range: { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } },
      }),
    resolve: (lens) => connection.sendRequest("codeLens/resolve", lens),
    execute: (command) => connection.sendRequest("workspace/executeCommand", command),
  };
  return editor;
}

/** A server in this process, whose stored files are those of an object. */
export function editorWith(stored = STORED, run = undefined, able = CAPABILITIES) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const uri = (name) => `memory:///${name}`;
  const store = {
    list: () => Object.keys(stored).map(uri),
    read: (path) => stored[path.replace(uri(""), "")],
  };
  startServer(createConnection(up, down), { catalogue, store, run });
  return editorOn(down, up, uri, null, able);
}

/** The members of an affliction of the example system. */
export function entry(members) {
  return `use lantern\n\naffliction ague {\n${members}\n}\n`;
}

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { timeout: 60_000, interval: 20 };
