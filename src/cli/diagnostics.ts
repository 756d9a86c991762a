import colours from "picocolors";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { renderDiagnostics } from "../diagnostics/render.js";

export { diagnosticRecord, renderForGitHub } from "../diagnostics/render.js";

export function describeDiagnostics(diagnostics: readonly Diagnostic[]): string {
  return renderDiagnostics(diagnostics, colours);
}
