import { runCommandLine } from "./program.js";

void runCommandLine(process.argv.slice(2));
