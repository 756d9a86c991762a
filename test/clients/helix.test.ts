import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/clients/programs.mjs";
import { setUpAsDocumented } from "./editors.js";

const AGUE = "use lantern\n\naffliction ague { resist Grti; duration 1 day }\n";

test(
  "Helix, set up as the docs say, mends a mistake and gives the odds",
  { timeout: 420_000 },
  async () => {
    const { folder, env } = setUpAsDocumented("toml", "CONFIG/helix/languages.toml", AGUE);
    // Helix has no headless mode, so it runs in a terminal of its own.
    const ownServer = ["-u", "-f", "/dev/null", "-L", `malady-test-${process.pid}`];
    const tmux = (...args) =>
      execFileSync(findProgram("tmux"), [...ownServer, ...args], {
        cwd: folder,
        env,
        encoding: "utf8",
      });
    const shows = (text) =>
      expect.poll(() => tmux("capture-pane", "-p"), { timeout: 60_000 }).toContain(text);
    tmux("new-session", "-d", "-x", "160", "-y", "20", findProgram("hx"), "ague.malady");
    onTestFinished(() => void tmux("kill-server"));

    await shows("●");
    tmux("send-keys", "]d");
    await shows("unknown-name");
    tmux("send-keys", "Space", "a");
    await shows("Write `Grit`");
    tmux("send-keys", "Enter");
    await shows("resist Grit;");

    tmux("send-keys", "Space", "a");
    await shows("Work out the odds");
    tmux("send-keys", "Enter");
    // 3d6 shows 10 or less in 108 ways of 216.
    await shows("resisted 50%");
  },
);
