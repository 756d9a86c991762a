// What can be done with a test or an affliction, from a lens or from a code action.
import type { Command } from "vscode-languageserver";
import type { Affliction, Test } from "../check/program/index.js";
import type { Analysis } from "./analysis.js";
import { uriOf } from "./positions.js";

export const RUN_TEST = "malady.runTest";
export const SHOW_ODDS = "malady.showOdds";

export type Runnable = Affliction | Test;

export function runnablesIn({ program }: Analysis, hasOdds: boolean): Runnable[] {
  const afflictions = program.definitions.filter(
    (each): each is Affliction => hasOdds && each.kind === "affliction",
  );
  return [...afflictions, ...program.tests].sort((a, b) => a.at.start - b.at.start);
}

/** Its arguments are the document and the offset at which the declaration starts. */
export function commandFor({ kind, at }: Runnable): Command {
  return {
    title: kind === "test" ? "Run test" : "Work out the odds",
    command: kind === "test" ? RUN_TEST : SHOW_ODDS,
    arguments: [uriOf(at.file), at.start],
  };
}
