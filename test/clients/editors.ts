import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { COMMAND, LANTERN, project, root } from "../cli/support.js";

/**
 * A project that holds the entry, and an editor's home with the manual's set-up in that language
 * at `settings`. `env` leads to that home and to the command.
 */
export function setUpAsDocumented(language, settings, entry) {
  const manual = readFileSync(join(root, "docs/editors.md"), "utf8");
  const made = project({
    ...LANTERN,
    "ague.malady": entry,
    "malady.json": "{}",
    [`.home/${settings}`]: manual.split(`\`\`\`${language}\n`)[1].split("```")[0],
  });
  const home = made.path(".home");
  symlinkSync(COMMAND, join(home, "malady"));
  const folders = ["CONFIG", "DATA", "STATE", "CACHE"].map((sort) => [
    `XDG_${sort}_HOME`,
    join(home, sort),
  ]);
  const PATH = home + delimiter + process.env.PATH;
  return { ...made, home, env: { ...process.env, PATH, ...Object.fromEntries(folders) } };
}
