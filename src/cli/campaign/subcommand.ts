import type { Command } from "commander";
import { DEFAULT_FILE } from "./store.js";

/** They belong to `campaign` itself, so that they can stand before or after the subcommand. */
export function addSharedFlags(parent: Command): void {
  parent
    .option("--file <PATH>", "the campaign's file", DEFAULT_FILE)
    .option("--json", "print JSON")
    .configureHelp({ showGlobalOptions: true })
    .hook("preAction", (_, chosen) => {
      for (const [flag, value] of Object.entries(parent.opts())) chosen.setOptionValue(flag, value);
    });
}

export function subcommand(parent: Command, name: string, summary: string): Command {
  return parent.command(name).description(summary);
}

/** One that may roll dice. */
export function acting(parent: Command, name: string, summary: string): Command {
  return subcommand(parent, name, summary).option(
    "--rolls <TOTALS>",
    "the total of each roll, in order, such as 15,2",
  );
}
