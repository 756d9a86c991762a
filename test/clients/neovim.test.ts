import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { findProgram } from "../../scripts/clients/programs.mjs";
import { LANTERN, root } from "../cli/support.js";
import { setUpAsDocumented } from "./editors.js";

const AGUE = 'use lantern\r\n\r\naffliction ague "🐍 fièvre" { resist Grti; duration 1 day }\r\n';

test(
  "Neovim, set up as the docs say, gets diagnostics, completion and a rename",
  { timeout: 420_000 },
  async () => {
    const { folder, home, env, read } = setUpAsDocumented("lua", "init.lua", AGUE);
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
