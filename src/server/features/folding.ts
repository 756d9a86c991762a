import {
  FoldingRangeKind,
  type FoldingRange,
  type ServerCapabilities,
} from "vscode-languageserver";
import type { Analysis } from "../analysis.js";
import { toRange } from "../positions.js";
import { inDocument, type Server } from "../server.js";

export function folding({ connection, workspace }: Server): ServerCapabilities {
  connection.onFoldingRanges(inDocument(workspace, foldsOf));
  return { foldingRangeProvider: true };
}

function foldsOf({ tokens }: Analysis): FoldingRange[] {
  const folds: FoldingRange[] = [];
  const open: FoldingRange[] = [];
  let comments: FoldingRange | undefined;
  let codeLine = -1;
  for (const token of tokens) {
    const { start, end } = toRange(token);
    if (token.role === "comment") {
      if (comments?.endLine === start.line - 1) comments.endLine = end.line;
      else if (start.line !== codeLine) {
        folds.push(
          (comments = { startLine: start.line, endLine: end.line, kind: FoldingRangeKind.Comment }),
        );
      }
      continue;
    }
    comments = undefined;
    codeLine = end.line;
    if (/^[{([]$/.test(token.text)) {
      open.push({ startLine: start.line, endLine: start.line });
      folds.push(open.at(-1)!);
    } else if (/^[})\]]$/.test(token.text) && open.length > 0) {
      // The closing line stays in view, since `} else {` begins another fold.
      open.pop()!.endLine = start.line - 1;
    }
  }
  return folds.filter(({ startLine, endLine }) => endLine > startLine);
}
