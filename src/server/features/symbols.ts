// A document's outline, and the search for a name across the workspace.
import {
  SymbolKind,
  type DocumentSymbol,
  type ServerCapabilities,
  type SymbolInformation,
} from "vscode-languageserver";
import { parse } from "../../../grammar/parse.js";
import type { SourceFile } from "../../diagnostics/source.js";
import { declarationsOf, type Declared } from "../declarations.js";
import { LOOKS } from "../looks.js";
import { folded } from "../occurrences.js";
import { toLocation, toRange, uriOf } from "../positions.js";
import type { Server } from "../server.js";

const MOST_FOUND = 500;

export function symbols({ connection, workspace, client }: Server): ServerCapabilities {
  const nests = client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
  connection.onDocumentSymbol(({ textDocument }) => {
    const file = workspace.file(textDocument.uri);
    if (!file) return null;
    return nests
      ? outlineOf(file)
      : outlineOf(file).flatMap((symbol) => flattened(symbol, uriOf(file)));
  });
  connection.onWorkspaceSymbol(({ query }) => search(workspace.everyFile(), folded(query)));
  return { documentSymbolProvider: true, workspaceSymbolProvider: true };
}

function listed(file: SourceFile): Declared[] {
  return declarationsOf(file).filter(({ kind }) => kind !== "local" && kind !== "input");
}

function titleOf({ node }: Declared): string | undefined {
  return "title" in node ? node.title?.text : undefined;
}

function outlineOf(file: SourceFile): DocumentSymbol[] {
  const top: DocumentSymbol[] = [];
  const made = new Map<Declared | undefined, DocumentSymbol>();
  for (const declared of listed(file)) {
    const { name, kind, node } = declared;
    const symbol = {
      name: name.text,
      detail: titleOf(declared) ?? kind,
      kind: LOOKS[kind].symbol,
      range: toRange("name" in node && node.name === name ? node : name),
      selectionRange: toRange(name),
      children: [],
    };
    made.set(declared, symbol);
    (made.get(declared.parent)?.children ?? top).push(symbol);
  }
  for (const node of parse(file).declarations) {
    if (node.kind !== "test") continue;
    top.push({
      // The protocol allows no blank name.
      name: node.title.text.trim() || "test",
      detail: "test",
      kind: SymbolKind.Boolean,
      range: toRange(node),
      selectionRange: toRange(node.title),
    });
  }
  return top.sort((a, b) => a.range.start.line - b.range.start.line);
}

function flattened(
  { name, kind, range, children = [] }: DocumentSymbol,
  uri: string,
  containerName?: string,
): SymbolInformation[] {
  return [
    { name, kind, containerName, location: { uri, range } },
    ...children.flatMap((child) => flattened(child, uri, name)),
  ];
}

/** Whether the letters come in that order, as the protocol asks: editors rank and filter further. */
function holdsLetters(text: string, letters: string): boolean {
  let from = 0;
  return [...letters].every((letter) => (from = text.indexOf(letter, from) + 1) > 0);
}

function search(files: readonly SourceFile[], query: string): SymbolInformation[] {
  const rank = ({ name, parent }: Declared): number =>
    (folded(name.text).includes(query) ? 0 : 2) + (parent ? 1 : 0);
  return files
    .flatMap(listed)
    .filter((each) =>
      [each.name.text, titleOf(each) ?? ""].some((text) => holdsLetters(folded(text), query)),
    )
    .map((each) => ({ each, place: rank(each) }))
    .sort((a, b) => a.place - b.place)
    .slice(0, MOST_FOUND)
    .map(({ each: { name, kind, parent, system } }) => ({
      name: name.text,
      kind: LOOKS[kind].symbol,
      containerName: parent?.name.text ?? system,
      location: toLocation(name),
    }));
}
