// A name's other places: in the whole workspace, and highlighted in its own file.
import { DocumentHighlightKind, type ServerCapabilities } from "vscode-languageserver";
import { occurrencesOf, referencesNamed } from "../occurrences.js";
import { toLocation, toRange } from "../positions.js";
import { atCursor, type Server } from "../server.js";

export function references({ connection, workspace }: Server): ServerCapabilities {
  connection.onReferences(
    atCursor(workspace, (analysis, offset, { context }) => {
      const declaration = analysis.referenceAt(offset)?.declaration;
      if (!declaration) return undefined;
      return occurrencesOf(declaration, referencesNamed(workspace, declaration))
        .filter(({ declares }) => context.includeDeclaration || !declares)
        .map(({ span }) => toLocation(span));
    }),
  );
  connection.onDocumentHighlight(
    atCursor(workspace, (analysis, offset) => {
      const declaration = analysis.referenceAt(offset)?.declaration;
      if (!declaration) return undefined;
      return occurrencesOf(declaration, analysis.references)
        .filter(({ span }) => span.file === analysis.file)
        .map(({ span, declares }) => ({
          range: toRange(span),
          kind: declares ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
        }));
    }),
  );
  return { referencesProvider: true, documentHighlightProvider: true };
}
