// The packaged extension, installed in code-server and seen in Chromium.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/clients/programs.mjs";
import { LANTERN, project, root } from "../cli/support.js";

const PATIENCE = 180_000;

const AGUE = `use lantern

// A comment
affliction ague "🐍 Ague" {
  resist Grti
  on onset { die }
}

test "a 3 resists" {
  rolls 3
  expose ague
  expect outcome == resisted
}

use morrow

affliction bite is rabies
`;

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "telemetry.telemetryLevel": "off",
  // So that the colours seen are the grammar's.
  "editor.semanticHighlighting.enabled": false,
};

/** Gives its address. It listens on the loopback only, and has no gallery to call. */
async function startCodeServer() {
  const home = project({ "data/User/settings.json": JSON.stringify(SETTINGS) });
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: home.folder,
    XDG_DATA_HOME: home.folder,
    EXTENSIONS_GALLERY: "{}",
  };
  const program = findProgram("code-server");
  // It runs the first `node` that it finds, and needs the one installed beside it.
  env.PATH = dirname(program) + delimiter + env.PATH;
  const folders = [
    "--user-data-dir",
    home.path("data"),
    "--extensions-dir",
    home.path("extensions"),
  ];
  await promisify(execFile)(
    program,
    [...folders, "--install-extension", join(root, "dist/malady.vsix")],
    { env },
  );

  const off = ["telemetry", "update-check", "workspace-trust", "proxy"].map(
    (what) => `--disable-${what}`,
  );
  const server = spawn(
    program,
    [...folders, ...off, "--auth", "none", "--bind-addr", "127.0.0.1:0"],
    { env, detached: true },
  );
  const closed = once(server, "exit");
  onTestFinished(async () => {
    // Its whole group, which holds the extension host and the language server.
    if (server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    await closed;
  });
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  const address = /http:\/\/127\.0\.0\.1:\d+/;
  await expect.poll(() => log, { timeout: PATIENCE }).toMatch(address);
  return address.exec(log)[0];
}

test(
  "the extension colours a file, underlines a mistake, and shows odds",
  { timeout: 5 * PATIENCE },
  async () => {
    const { folder, path } = project({ ...LANTERN, "ague.malady": AGUE });
    const address = await startCodeServer();
    const browser = await chromium.launch({ executablePath: findProgram("chromium") });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    await page.route(
      (url) => url.protocol.startsWith("http") && url.origin !== address,
      (route) => route.abort(),
    );
    const payload = JSON.stringify([
      ["openFile", `vscode-remote://${new URL(address).host}${path("ague.malady")}`],
    ]);
    await page.goto(`${address}/?${new URLSearchParams({ folder, payload })}`);
    const poll = (read) => expect.poll(read, { timeout: PATIENCE, interval: 500 });

    const word = (text) => page.locator(".view-line span span", { hasText: text }).first();
    const colourOf = (text) => word(text).evaluate((span) => getComputedStyle(span).color);
    const colours = () =>
      Promise.all(["comment", "resist", "Ague", "Grti"].map((text) => colourOf(new RegExp(text))));
    await poll(async () => new Set(await colours()).size).toBe(4);

    const squiggles = page.locator(".squiggly-error");
    await poll(() => squiggles.count()).toBe(1);
    const line = await squiggles.boundingBox();
    await page.mouse.dblclick(line.x + line.width / 2, line.y + line.height / 2);
    // This replaces the underlined word, so the error goes only if that was the right one.
    await page.keyboard.insertText("Grit");
    await poll(() => squiggles.count()).toBe(0);

    const lens = (text) => page.locator(".codelens-decoration a", { hasText: text }).first();
    await lens(/dead.50%.*exact/).waitFor();
    await word(/50%.success/).waitFor();
    await lens(/Run.test/).click();
    await page.locator(".notification-toast", { hasText: "Passed: a 3 resists" }).waitFor();
  },
);
