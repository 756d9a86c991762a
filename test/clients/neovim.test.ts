import { execFile } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { findProgram } from "../../scripts/clients/programs.mjs";
import { COMMAND, LANTERN, project, root } from "../cli/support.js";

const AGUE = 'use lantern\r\n\r\naffliction ague "🐍 fièvre" { resist Grti; duration 1 day }\r\n';

test(
  "Neovim, set up as the docs say, gets diagnostics, completion and a rename",
  { timeout: 420_000 },
  async () => {
    const [, setUp] = /```lua\n([^]*?)```/.exec(
      readFileSync(join(root, "docs/editors.md"), "utf8"),
    );
    const { folder, path, read } = project({
      ...LANTERN,
      "ague.malady": AGUE,
      "malady.json": "{}",
      ".home/init.lua": setUp,
    });
    const home = path(".home");
    symlinkSync(COMMAND, join(home, "malady"));
    const env = {
      ...process.env,
      PATH: home + delimiter + process.env.PATH,
      ...Object.fromEntries(
        ["CONFIG", "DATA", "STATE", "CACHE"].map((sort) => [`XDG_${sort}_HOME`, join(home, sort)]),
      ),
    };
    const script = join(root, "test/clients/neovim.lua");
    await promisify(execFile)(
      findProgram("nvim"),
      ["--headless", "-u", join(home, "init.lua"), "-l", script],
      { cwd: folder, env },
    );

    expect(JSON.parse(read("seen.json"))).toEqual({
      code: "unknown-name",
      underlined: "Grti",
      completions: expect.arrayContaining(["Grit", "Herbalism"]),
    });
    expect(read("ague.malady")).toBe(AGUE.replace("Grti", "Vigour"));
    expect(read("lantern.malady")).toBe(LANTERN["lantern.malady"].replaceAll("Grit", "Vigour"));
  },
);
