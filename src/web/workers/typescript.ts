import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { emitModule } from "../../emit/modules.js";
import { homeOf } from "../../emit/module-paths.js";
import { type Selection, soundDefinition } from "./program.js";
import { serve } from "./serve.js";

type Piece = readonly [text: string, classes: string];

async function generate(selection: Selection): Promise<{ path: string; pieces: Piece[] }> {
  const definition = soundDefinition(selection);
  if (definition.kind === "template")
    throw new Error("A template has no module. Its members go into each affliction built on it.");
  const { path, text } = await emitModule(homeOf(definition));
  const pieces: Piece[] = [];
  const tree = parser.configure({ dialect: "ts" }).parse(text);
  highlightCode(
    text,
    tree,
    classHighlighter,
    (...piece) => pieces.push(piece),
    () => pieces.push(["\n", ""]),
  );
  return { path, pieces };
}

const jobs = { generate };
export type TypeScriptJobs = typeof jobs;
serve(jobs);
