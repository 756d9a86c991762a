import type { ServerCapabilities } from "vscode-languageserver";
import { toLocation } from "../positions.js";
import { atCursor, type Server } from "../server.js";

export function definition({ connection, workspace }: Server): ServerCapabilities {
  connection.onDefinition(
    atCursor(workspace, (analysis, offset) => {
      const declaration = analysis.referenceAt(offset)?.declaration;
      return declaration && toLocation(declaration);
    }),
  );
  return { definitionProvider: true };
}
