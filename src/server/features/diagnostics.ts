// An edited file is checked at once, and the rest of its project when the typing pauses.
import {
  DiagnosticSeverity,
  DiagnosticTag,
  type Connection,
  type Diagnostic as Published,
} from "vscode-languageserver";
import { check } from "../../check/index.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import {
  neverRead,
  unreachableStatement,
  unreachedStage,
} from "../../diagnostics/messages/lints.js";
import type { SourceFile } from "../../diagnostics/source.js";
import { toLocation, toRange, uriOf, versionOf } from "../positions.js";
import type { Workspace } from "../workspace.js";

const PAUSE_MILLISECONDS = 250;
/** A large project waits longer, so that checking it takes at most this share of the time. */
const BUSY_SHARE = 1 / 4;
const NEEDLESS = new Set([neverRead.code, unreachableStatement.code, unreachedStage.code]);

export function toDiagnostic({ code, severity, message, span, related }: Diagnostic): Published {
  return {
    range: toRange(span),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: "malady",
    code,
    message,
    tags: NEEDLESS.has(code) ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation: related && [
      { message: related.message, location: toLocation(related.span) },
    ],
  };
}

interface Shown {
  readonly uri: string;
  readonly diagnostics: readonly Published[];
}

export class Publisher {
  /** Called once every file's diagnostics are up to date. */
  onSettled: (() => void) | undefined;
  private readonly shown = new Map<string, Shown>();
  /** By file, then by where the test starts. Any change makes them stale. */
  private readonly failures = new Map<string, Map<number, Published>>();
  private readonly edited = new Set<string>();
  private soon: ReturnType<typeof setTimeout> | undefined;
  private later: ReturnType<typeof setTimeout> | undefined;
  private pause = PAUSE_MILLISECONDS;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
  ) {
    workspace.onChange((file) => {
      this.stop();
      for (const path of this.failures.keys()) this.edited.add(path);
      this.failures.clear();
      if (file) this.edited.add(file.path);
      this.soon = setTimeout(() => this.guarded(() => this.checkEdited()));
      this.later = setTimeout(() => this.guarded(() => this.checkAll()), this.pause);
    });
  }

  stop(): void {
    clearTimeout(this.soon);
    clearTimeout(this.later);
  }

  /** Underlines the line at which a test failed or, without a failure, stops doing so. */
  showTest(file: SourceFile, start: number, failure: Published | undefined): void {
    const failures = this.failures.get(file.path) ?? new Map<number, Published>();
    if (failure) failures.set(start, failure);
    else failures.delete(start);
    this.failures.set(file.path, failures);
    this.send(file, this.shown.get(file.path)?.diagnostics ?? []);
  }

  /** A fault in a timer would otherwise end the server. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.connection.console.error(`Malady could not check: ${(error as Error).stack}`);
    }
  }

  private checkEdited(): void {
    const paths = [...this.edited];
    this.edited.clear();
    for (const path of paths) {
      const analysis = this.workspace.analyse(path);
      if (!analysis) continue;
      const own = analysis.program.diagnostics.filter(({ span }) => span.file === analysis.file);
      this.send(analysis.file, own.map(toDiagnostic));
    }
  }

  /** One run for each project, as `malady check` makes, so that the two always agree. */
  private checkAll(): void {
    const { workspace } = this;
    const started = Date.now();
    const gone = new Map(this.shown);
    for (const project of workspace.projects()) {
      const context = workspace.filesOf(project);
      const files = context.filter((file) => workspace.owns(project, file));
      const found = new Map(files.map((file) => [file, [] as Published[]]));
      for (const each of check(files, { context, catalogue: workspace.host.catalogue })
        .diagnostics) {
        found.get(each.span.file)?.push(toDiagnostic(each));
      }
      for (const [file, diagnostics] of found) {
        const before = gone.get(file.path)?.diagnostics ?? [];
        if (JSON.stringify(before) !== JSON.stringify(diagnostics)) this.send(file, diagnostics);
        gone.delete(file.path);
      }
    }
    for (const [path, { uri }] of gone) {
      this.shown.delete(path);
      void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    }
    this.pause = Math.max(PAUSE_MILLISECONDS, (Date.now() - started) / BUSY_SHARE);
    this.onSettled?.();
  }

  private send(file: SourceFile, diagnostics: readonly Published[]): void {
    const uri = uriOf(file);
    this.shown.set(file.path, { uri, diagnostics });
    void this.connection.sendDiagnostics({
      uri,
      version: versionOf(file),
      diagnostics: [...diagnostics, ...(this.failures.get(file.path)?.values() ?? [])],
    });
  }
}
