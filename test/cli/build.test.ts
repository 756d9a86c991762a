import { spawn, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { COMMAND, example, FEVER, project, root } from "./support.js";

const BUILD = ["build", "--out", "out"];
const MODULE = "out/lantern/marsh_fever.ts";
const LONGER = example("marsh-fever").replace("1d6 + 3 days", "1d6 + 4 days");

function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true }).sort();
  return names.filter((name) => statSync(join(folder, name)).isFile());
}

test("only what changed is rewritten", () => {
  const { run, write, path } = project({ ...FEVER, "rot.malady": example("grey-rot") });
  run(...BUILD);
  const times = () => [MODULE, "out/lantern/grey_rot.ts"].map((n) => statSync(path(n)).mtimeMs);
  const before = times();
  write("marsh-fever.malady", LONGER);
  expect(run(...BUILD).stdout).toContain("1 written");
  expect(times().map((time, index) => time === before[index])).toEqual([false, true]);
});

test("what a test file declares is built only if something else uses it", () => {
  const { run, path } = project({
    ...FEVER,
    "fever.test.malady": "use lantern\naffliction mock_fever is marsh_fever\nrule dose = 1d4",
    "tonic.malady": "use lantern\nremedy tonic { heal dose Life }",
  });
  expect(run(...BUILD).status).toBe(0);
  const built = (id) => existsSync(path(`out/lantern/${id}.ts`));
  expect(["marsh_fever", "dose", "mock_fever"].map(built)).toEqual([true, true, false]);
});

test("with nothing changed, neither ts-morph nor prettier is loaded", () => {
  const spy = 'process.on("exit", () => console.error(Object.keys(require.cache).join()));';
  const { folder } = project({ ...FEVER, "spy.cjs": spy });
  const args = ["--require", "./spy.cjs", COMMAND, ...BUILD];
  const loaded = () => String(spawnSync(process.execPath, args, { cwd: folder }).stderr);
  expect(loaded()).toContain("ts-morph");
  expect(loaded()).not.toMatch(/ts-morph|prettier/);
});

test("stale files go, unless they are someone else's or were edited", () => {
  const others = { "rot.malady": example("grey-rot"), "out/lantern/mine.ts": "mine" };
  const { run, path, write, read } = project({ ...FEVER, ...others });
  run(...BUILD);
  write("out/lantern/grey_rot.ts", "edited");
  for (const name of ["rot.malady", "marsh-fever.malady"]) rmSync(path(name));
  expect(run(...BUILD).stderr).toContain("grey_rot.ts");
  expect(existsSync(path(MODULE))).toBe(false);
  expect([read("out/lantern/mine.ts"), read("out/lantern/grey_rot.ts")]).toEqual([
    "mine",
    "edited",
  ]);
});

test("someone else's file is never overwritten", () => {
  const { run, read, path } = project({ ...FEVER, [MODULE]: "mine" });
  expect(run(...BUILD)).toMatchObject({ status: 1, stderr: expect.stringContaining(MODULE) });
  expect(read(MODULE)).toBe("mine");
  expect(filesUnder(path("out"))).toHaveLength(1);
});

test("a manifest cannot name a file outside its folder", () => {
  const manifest = JSON.stringify({ version: 1, files: { "../lantern.malady": "0" } });
  const { run } = project({ ...FEVER, "out/.malady-manifest.json": manifest });
  expect(run(...BUILD)).toMatchObject({ status: 1, stderr: expect.stringContaining("damaged") });
});

test("the first version of the manifest and of malady.json are still read", () => {
  const { run, path, folder } = project(FEVER);
  cpSync(join(root, "test/fixtures/project-v1"), folder, { recursive: true });
  expect(run("build").status).toBe(0);
  expect([existsSync(path("out/old/gone.ts")), existsSync(path(MODULE))]).toEqual([false, true]);
});

test("nothing is written if there are errors", () => {
  const { run, path } = project({ ...FEVER, "bad.malady": "use lantern\naffliction {" });
  expect(run(...BUILD)).toMatchObject({ status: 1, stderr: expect.stringContaining("bad.malady") });
  expect(existsSync(path("out"))).toBe(false);
});

test("--check fails on missing, edited and stale output, and writes nothing", () => {
  const { run, write, read, path } = project(FEVER);
  const checked = () => run(...BUILD, "--check").status;
  expect([checked(), existsSync(path("out"))]).toEqual([1, false]);
  run(...BUILD);
  const built = read(MODULE);
  expect(checked()).toBe(0);
  write(MODULE, built.replaceAll("\n", "\r\n"));
  expect(checked()).toBe(0);
  write(MODULE, `${built}// more`);
  expect(checked()).toBe(1);
  run(...BUILD);
  write("marsh-fever.malady", LONGER);
  expect([checked(), read(MODULE)]).toEqual([1, built]);
});

test("output is the same wherever it is built, and however the source was saved", () => {
  const plain = project(FEVER);
  const saved = Object.entries(FEVER).map(([name, text]) => [
    `mes règles/${name}`,
    `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  ]);
  const windows = project({ ...Object.fromEntries(saved), ".prettierrc": '{ "semi": false }' });
  plain.run(...BUILD);
  windows.run("build", "mes règles", "--out", "out");
  const contents = ({ path, read }) => filesUnder(path("out")).map((name) => read(`out/${name}`));
  expect(contents(windows)).toEqual(contents(plain));
});

test("without an output folder, it says how to name one", () => {
  expect(project(FEVER).run("build")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--out"),
  });
});

test("--watch survives errors, and sees files added, renamed and deleted", async () => {
  const { folder, path, write, read } = project(FEVER);
  const watcher = spawn(process.execPath, [COMMAND, ...BUILD, "--watch"], { cwd: folder });
  onTestFinished(() => void watcher.kill());
  let errors = "";
  watcher.stderr.on("data", (text) => (errors += text));
  const until = (condition) => vi.waitFor(() => expect(condition()).toBe(true), 60_000);
  const rot = "out/lantern/grey_rot.ts";

  await until(() => existsSync(path(MODULE)));
  write("rot.malady", "use lantern\naffliction {");
  await until(() => errors.includes("rot.malady:2"));
  write("rot.malady", example("grey-rot"));
  await until(() => existsSync(path(rot)));
  renameSync(path("rot.malady"), path("renamed.malady"));
  await until(() => read(rot).includes("renamed.malady"));
  rmSync(path("renamed.malady"));
  await until(() => !existsSync(path(rot)));
});
