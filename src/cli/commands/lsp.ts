import { Option, type Command } from "commander";
import { UsageError } from "../../project/errors.js";
import { serve } from "../../server/node/serve.js";

export default function define(command: Command): void {
  command
    .option("--stdio", "talk to the editor over standard input and output")
    // Some editors add it, and vscode-languageserver reads it for itself.
    .addOption(new Option("--clientProcessId <PID>").hideHelp())
    .action(({ stdio }: { stdio?: boolean }) => {
      if (!stdio) throw new UsageError('An editor starts this, as "malady lsp --stdio".');
      serve();
    });
}
