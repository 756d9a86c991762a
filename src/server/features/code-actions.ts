import { CodeActionKind, type CodeAction, type ServerCapabilities } from "vscode-languageserver";
import { keywordOf } from "../../check/mistakes.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { commandFor, runnablesIn } from "../commands.js";
import { toRange, toSpan, touches, uriOf } from "../positions.js";
import { inDocument, type Server } from "../server.js";
import { toDiagnostic } from "./diagnostics.js";

export function codeActions({ connection, workspace }: Server): ServerCapabilities {
  connection.onCodeAction(
    inDocument(workspace, (analysis, { range, context: { only } }) => {
      const { file, start, end } = toSpan(analysis.file, range);
      const fixes = analysis.program.diagnostics
        .filter(({ span }) => span.file === file && touches(span, start, end))
        .flatMap(quickFixes);
      if (only) return only.includes(CodeActionKind.QuickFix) ? fixes : [];
      // The same commands as the lenses', for editors that show none.
      const commands = runnablesIn(analysis, workspace.host.run !== undefined)
        .filter(({ at }) => toRange(keywordOf(at)).start.line === range.start.line)
        .map(commandFor);
      return [...fixes, ...commands];
    }),
  );
  return { codeActionProvider: true };
}

function quickFixes(diagnostic: Diagnostic): CodeAction[] {
  const { fixes = [] } = diagnostic;
  return fixes.map(({ title, span, text }) => {
    const lineBreak = /\r\n?|\n/.exec(span.file.text)?.[0] ?? "\n";
    const newText = text.replace(/\r\n?|\n/g, lineBreak);
    return {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [toDiagnostic(diagnostic)],
      isPreferred: fixes.length === 1,
      edit: { changes: { [uriOf(span.file)]: [{ range: toRange(span), newText }] } },
    };
  });
}
