import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { DND35 } from "../import/support.js";
import { COMMAND, FEVER, project } from "./support.js";

const UNTIDY = `use   lantern\n${"// A line that must not be lost.\n".repeat(100)}`;

/** A limit on the size of files cuts a write short, as a full disk does. */
function runCramped(cwd, blocks, args) {
  const limited = ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, COMMAND];
  return spawnSync("sh", [...limited, ...args], { cwd, encoding: "utf8" });
}

test.each([
  ["untidy.malady", 1, ["fmt", "untidy.malady"]],
  ["chart.svg", 1, ["odds", "marsh_fever", "--svg", "chart.svg"]],
  ["salt.malady", 0, ["import", "table.txt", "--out", "salt.malady"]],
])("a full disk leaves %s as it was", (name, blocks, args) => {
  const files = { ...FEVER, "untidy.malady": UNTIDY, "chart.svg": "<svg/>", "table.txt": DND35 };
  const { folder, read } = project(files);
  const { status, stderr } = runCramped(folder, blocks, args);
  expect(stderr).toContain(`${name} could not be written, and is as it was`);
  expect(status).toBe(1);
  expect(Object.fromEntries(readdirSync(folder).map((file) => [file, read(file)]))).toEqual(files);
});

test("a build that runs out of room keeps its old modules whole, and the next mends it", () => {
  const { folder, read, write, run } = project(FEVER);
  const args = ["build", "--out", "out"];
  run(...args);
  const before = read("out/lantern/marsh_fever.ts");
  write("marsh-fever.malady", FEVER["marsh-fever.malady"].replace("Marsh Fever", "Fen Fever"));
  expect(runCramped(folder, 1, args).status).toBe(1);
  expect(read("out/lantern/marsh_fever.ts")).toBe(before);
  expect(run(...args).status).toBe(0);
  expect(read("out/lantern/marsh_fever.ts")).toContain("Fen Fever");
});

test("a file keeps its mode, and a link stays a link", () => {
  const { path, read, run } = project({ "real.txt": "use   morrow\n" });
  chmodSync(path("real.txt"), 0o640);
  symlinkSync("real.txt", path("link.malady"));
  run("fmt", "link.malady");
  expect(read("real.txt")).toBe("use morrow\n");
  expect(statSync(path("real.txt")).mode & 0o777).toBe(0o640);
  expect(lstatSync(path("link.malady")).isSymbolicLink()).toBe(true);
});
