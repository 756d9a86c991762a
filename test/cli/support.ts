import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { manifest, root } from "../../scripts/support.mjs";

export { root };
export const COMMAND = join(root, manifest.bin.malady);

execFileSync(process.execPath, ["scripts/bundle.mjs", "--if-stale", "cli"], { cwd: root });

export function example(name) {
  return readFileSync(join(root, "examples", `${name}.malady`), "utf8");
}

export const LANTERN = { "lantern.malady": example("lantern") };
export const FEVER = { ...LANTERN, "marsh-fever.malady": example("marsh-fever") };

/** A folder of files that lasts as long as the test, with the bundled command run inside it. */
export function project(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "malady-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  const runIn = (cwd, ...args) =>
    spawnSync(process.execPath, [COMMAND, ...args], {
      cwd: path(cwd),
      encoding: "utf8",
      env: { ...process.env, NO_COLOR: "1" },
    });
  const run = (...args) => runIn(".", ...args);
  const json = (...args) => {
    const { status, stdout } = run(...args, "--json");
    return { status, ...JSON.parse(stdout) };
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return {
    folder,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    run,
    runIn,
    json,
  };
}
