// The names that can be typed at a place. The line is finished off around a name that nothing
// declares, and the checker says what it would have accepted there.
import { parse } from "../../../grammar/parse.js";
import { check } from "../../check/index.js";
import type { CheckOptions } from "../../check/program/index.js";
import { Project } from "../../check/workspace/library.js";
import type { SourceFile, Span } from "../../diagnostics/source.js";
import { childrenOf, type Node } from "../../format/children.js";
import type { Surroundings } from "../surroundings.js";

const PROBE = "_probe_";
/** What a half-written line may lack, besides its closing brackets. */
const ENDINGS = ["", " {}", " _stat_", " = 0", ": 0", ": die", " then 0 else 0", " else 0"];

export interface Candidate {
  readonly name: string;
  /** What goes after the name of an input. */
  readonly suffix?: string;
}

/** The node that holds the probe, if the text around it parsed. */
function holderOf(file: SourceFile, start: number): Node | undefined {
  const covers = (node: Span): boolean => node.start <= start && start < node.end;
  let holder: Node | undefined;
  let node = parse(file).declarations.find(covers) as Node | undefined;
  while (node && node.kind !== "name" && node.kind !== "text") {
    holder = node;
    node = childrenOf(node).find(covers);
  }
  return node && holder;
}

/** What the probe could also be the start of, by what holds it. */
function otherReading(holder: Node, start: number): string | undefined {
  if (holder.start !== start) return undefined;
  if (holder.kind === "effect-item" && holder.form === "condition") return " + 1";
  if (holder.kind === "argument" && !holder.name) return ": 0";
  return holder.kind === "run" ? " = 0" : undefined;
}

/** `word` is what the name would replace. */
export function namesAt(
  word: Span,
  { brackets }: Surroundings,
  options: CheckOptions,
): Candidate[] {
  const { file, start } = word;
  const after = file.text.slice(word.end);
  const lineEnd = after.search(/[\r\n]|$/);
  const closers = brackets
    .map(({ opening }) => (opening.text === "(" ? ")" : "]"))
    .reverse()
    .join("");
  const written = (rest: string): SourceFile => ({
    path: file.path,
    text: file.text.slice(0, start) + PROBE + rest,
  });
  const accepted = (probed: SourceFile): string[] => {
    const names: string[] = [];
    check([probed], {
      ...options,
      onUnknown(use, candidates) {
        if (use.file === probed && use.start === start) names.push(...candidates);
      },
    });
    return names;
  };

  const tails = new Set([after, after.slice(lineEnd)]);
  const rests = [...tails].flatMap((tail) =>
    [...new Set(["", closers])].flatMap((closer) =>
      ENDINGS.map((ending) => closer + ending + tail),
    ),
  );
  for (const rest of rests) {
    const probed = written(rest);
    const holder = holderOf(probed, start);
    if (!holder) continue;
    if (holder.kind === "use") {
      const systems = new Project([file, ...(options.context ?? [])], options.catalogue).systems();
      return systems.map((name) => ({ name }));
    }
    const reading = otherReading(holder, start);
    const suffix = holder.kind === "argument" ? ": " : undefined;
    const others = reading === undefined ? [] : accepted(written(reading + rest));
    const found = [
      ...others.map((name) => ({ name, suffix })),
      ...accepted(probed).map((name) => ({ name })),
    ];
    if (found.length > 0) return found;
  }
  return [];
}
