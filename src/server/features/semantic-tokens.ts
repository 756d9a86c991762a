// Colours every token, so that an editor with no grammar for Malady needs none.
import {
  SemanticTokensBuilder,
  type SemanticTokens,
  type ServerCapabilities,
} from "vscode-languageserver";
import type { TokenRole } from "../../../grammar/parse.js";
import type { Analysis } from "../analysis.js";
import { LOOKS } from "../looks.js";
import { toPosition } from "../positions.js";
import { inDocument, type Server } from "../server.js";

const BY_ROLE: Partial<Record<TokenRole, string>> = {
  keyword: "keyword",
  number: "number",
  dice: "number",
  text: "string",
  operator: "operator",
  comment: "comment",
};
const TYPES = [
  ...new Set([...Object.values(BY_ROLE), ...Object.values(LOOKS).map(({ token }) => token)]),
];
const MODIFIERS = ["declaration", "defaultLibrary"];
const [DECLARATION, BUILT_IN] = [1, 2];

export function semanticTokens({ connection, workspace }: Server): ServerCapabilities {
  const answer = inDocument(workspace, colour);
  connection.languages.semanticTokens.on((params) => answer(params) ?? { data: [] });
  const legend = { tokenTypes: TYPES, tokenModifiers: MODIFIERS };
  return { semanticTokensProvider: { legend, full: true } };
}

function colour({ file, tokens, references }: Analysis): SemanticTokens {
  const names = new Map(references.map((reference) => [reference.use.start, reference]));
  const builder = new SemanticTokensBuilder();
  for (const { role, start, text } of tokens) {
    const name = role === "name" ? names.get(start) : undefined;
    const type = name ? LOOKS[name.kind].token : BY_ROLE[role];
    if (!type) continue;
    const modifiers = !name
      ? 0
      : !name.declaration
        ? BUILT_IN
        : name.declaration === name.use
          ? DECLARATION
          : 0;
    // Not every editor takes a token of several lines.
    for (const piece of text.matchAll(/[^\r\n]+/g)) {
      const { line, character } = toPosition(file, start + piece.index);
      builder.push(line, character, piece[0].length, TYPES.indexOf(type), modifiers);
    }
  }
  return builder.build();
}
