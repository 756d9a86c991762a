// The prettier plugin, `malady/prettier`. It runs in a browser too.
import type { Parser, Plugin, Printer, SupportLanguage } from "prettier";
import { parse } from "../../grammar/parse.js";
import type { SyntaxTree } from "../../grammar/syntax.js";
import { positionAt } from "../diagnostics/source.js";
import { print } from "./print.js";

/** Prettier would place a root's `comments` itself, so the tree is kept a level down. */
interface Root {
  readonly tree: SyntaxTree;
}

function parseOrThrow(text: string): Root {
  const file = { path: "", text };
  const tree = parse(file);
  const [error] = tree.diagnostics;
  if (!error) return { tree };
  const start = positionAt(file, error.span.start);
  const loc = { start, end: positionAt(file, error.span.end) };
  // Prettier shows a code frame for an error with a `loc`, and leaves the file as it is.
  throw Object.assign(new SyntaxError(`${error.message} (${start.line}:${start.column})`), { loc });
}

export const languages: SupportLanguage[] = [
  { name: "Malady", parsers: ["malady"], extensions: [".malady"], vscodeLanguageIds: ["malady"] },
];

export const parsers: NonNullable<Plugin["parsers"]> = {
  malady: {
    astFormat: "malady",
    parse: parseOrThrow,
    locStart: () => 0,
    locEnd: ({ tree }) => tree.file.text.length,
  } satisfies Parser<Root>,
};

export const printers: NonNullable<Plugin["printers"]> = {
  malady: {
    print: (path) => print(path.node.tree),
    getVisitorKeys: () => [],
  } satisfies Printer<Root>,
};

/** So that prettier and `malady fmt` agree unless a project says otherwise. */
export const defaultOptions: Plugin["defaultOptions"] = { printWidth: 100, endOfLine: "auto" };
