import type { Command } from "commander";
import { jsonFlag, rollsFlag } from "../flags.js";
import { DEFAULT_FILE } from "./store.js";

/** They belong to `campaign` itself, so that they can stand before or after the subcommand. */
export function addSharedFlags(parent: Command): void {
  parent
    .option("--file <FILE>", "the campaign's file", DEFAULT_FILE)
    .addOption(jsonFlag())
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
  return subcommand(parent, name, summary).addOption(rollsFlag());
}
