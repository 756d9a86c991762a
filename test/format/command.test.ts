import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, root } from "../cli/support.js";

const UNTIDY = "rule   dose=1+2\n";
const TIDY = "rule dose = 1 + 2\n";
const BROKEN = "rule   dose=1+\n";

test("fmt rewrites the files that need it", () => {
  const { run, read } = project({ "a b/fièvre.malady": UNTIDY, "tidy.malady": TIDY });
  expect(run("fmt")).toMatchObject({
    status: 0,
    stdout: "Formatted a b/fièvre.malady\nRead 2 files: 1 changed.\n",
  });
  expect(read("a b/fièvre.malady")).toBe(TIDY);
  expect(run("fmt", "--check").status).toBe(0);
});

test("fmt --check writes nothing, and fails on a file that is not formatted", () => {
  const { json, read } = project({ "a.malady": UNTIDY, "b.malady": UNTIDY });
  expect(json("fmt", "--check", "a.malady")).toEqual({
    status: 1,
    changed: ["a.malady"],
    diagnostics: [],
  });
  expect(read("a.malady")).toBe(UNTIDY);
});

test("fmt shows a syntax error, leaves its file alone, and formats the others", () => {
  const { run, read } = project({ "a.malady": BROKEN, "b.malady": UNTIDY });
  const { status, stderr } = run("fmt");
  expect([status, read("a.malady"), read("b.malady")]).toEqual([1, BROKEN, TIDY]);
  expect(stderr).toContain("This needs a value after `+`.");
});

test("fmt does not damage a file saved in another encoding", () => {
  const bytes = Buffer.from('rule   a="é"\n', "latin1");
  const { run, path } = project({ "a.malady": bytes });
  expect(run("fmt").stderr).toContain("UTF-8");
  expect(readFileSync(path("a.malady"))).toEqual(bytes);
});

test("prettier's own command loads malady/prettier, and formats as fmt does", () => {
  execFileSync(process.execPath, ["scripts/bundle.mjs", "--if-stale", "prettier"], { cwd: root });
  const wide = `rule wide = ${"a".repeat(40)} + ${"b".repeat(40)}\r\n`;
  const { folder, path, read } = project({
    ".prettierrc": JSON.stringify({ plugins: ["malady/prettier"] }),
    "a.malady": UNTIDY,
    "b.malady": BROKEN,
    "c.malady": wide,
  });
  mkdirSync(path("node_modules"));
  symlinkSync(root, path("node_modules/malady"), "junction");
  const prettier = join(root, "node_modules/prettier/bin/prettier.cjs");
  const { stderr } = spawnSync(process.execPath, [prettier, "--write", "."], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([read("a.malady"), read("b.malady"), read("c.malady")]).toEqual([TIDY, BROKEN, wide]);
  expect(stderr).toContain("This needs a value after `+`.");
}, 30_000);
