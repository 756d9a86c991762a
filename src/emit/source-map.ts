import { addMapping, GenMapping, setSourceContent, toEncodedMap } from "@jridgewell/gen-mapping";
import { positionAt, type SourceFile, type Span } from "../diagnostics/source.js";
import type { GeneratedModule } from "./modules.js";

/**
 * A source map, as JSON. Each generated line leads to the statement or member that it is part of.
 * `pathOf` gives the way from the map to a source.
 */
export function sourceMapOf(
  { path, text, lines, definition }: GeneratedModule,
  pathOf: (file: SourceFile) => string,
): string {
  const map = new GenMapping({ file: path.slice(path.lastIndexOf("/") + 1) });
  const sources = new Map<SourceFile, string>();
  let span: Span = definition.at;
  text.split("\n").forEach((_, index) => {
    span = lines.get(index + 1) ?? span;
    if (!sources.has(span.file)) sources.set(span.file, pathOf(span.file));
    const { line, column } = positionAt(span.file, span.start);
    addMapping(map, {
      generated: { line: index + 1, column: 0 },
      source: sources.get(span.file)!,
      original: { line, column: column - 1 },
    });
  });
  for (const [file, source] of sources) {
    setSourceContent(map, source, file.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  }
  return JSON.stringify(toEncodedMap(map));
}
