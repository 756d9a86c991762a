import type { SourceFile } from "../diagnostics/source.js";
import { bundledCatalogue } from "../project/catalogue.js";
import { readSource } from "../project/files.js";
import { selectPaths, type Sources } from "../project/project.js";

/** Reads each file once a build. The checker keeps its parse for as long as it is the same object. */
export class ProjectCache {
  private readonly catalogue = bundledCatalogue();
  private readonly files = new Map<string, SourceFile>();
  private readonly sources = new Map<string, Sources>();

  /** The file, with its project's other files as context. */
  sourcesFor(file: string): Sources {
    let sources = this.sources.get(file);
    if (!sources) {
      const { files, context } = selectPaths([file]);
      const read = (paths: readonly string[]): SourceFile[] => paths.map((path) => this.read(path));
      sources = { files: read(files), context: read(context), catalogue: this.catalogue };
      this.sources.set(file, sources);
    }
    return sources;
  }

  forget(): void {
    this.files.clear();
    this.sources.clear();
  }

  private read(path: string): SourceFile {
    if (!this.files.has(path)) this.files.set(path, readSource(path));
    return this.files.get(path)!;
  }
}
