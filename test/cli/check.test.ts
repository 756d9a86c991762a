import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { COMMAND, FEVER, LANTERN, project } from "./support.js";

const MISSPELT =
  "use lantern\n\naffliction ague {\n  vector wound\n  resist Girt\n  duration 1 day\n}\n";
const UNREAD = MISSPELT.replace("resist Girt", "var spare = 1");
const SOUND = MISSPELT.replace("Girt", "Grit");

describe("diagnostics", () => {
  test("are JSON, counted from 1", () => {
    expect(project({ ...LANTERN, "ague.malady": MISSPELT }).json("check")).toMatchObject({
      status: 1,
      diagnostics: [{ severity: "error", file: "ague.malady", line: 5, column: 10, endColumn: 14 }],
    });
  });

  test.each([
    ["plain", MISSPELT],
    ["with a byte order mark and CRLF", `\uFEFF${MISSPELT.replaceAll("\n", "\r\n")}`],
    ["with CR", MISSPELT.replaceAll("\n", "\r")],
  ])("show a frame and the mended line: %s", (_, text) => {
    const { stdout } = project({ ...LANTERN, "ague.malady": text }).run("check");
    expect(stdout).toContain("ague.malady:5:10: error[");
    expect(stdout).toContain("> 5 |   resist Girt\n    |          ^^^^\n");
    expect(stdout).toMatch(/fix: .*\n +resist Grit\n/);
  });

  test("are workflow commands for GitHub", () => {
    const { run } = project({ ...LANTERN, "a,b.malady": MISSPELT });
    expect(run("check", "--format", "github").stdout).toMatch(
      /^::error file=a%2Cb\.malady,line=5,endLine=5,col=10,endColumn=14,title=[a-z-]+::.*Girt/,
    );
  });

  test("that are warnings fail only when denied", () => {
    const { run } = project({ ...LANTERN, "ague.malady": UNREAD });
    expect(run("check")).toMatchObject({ status: 0, stdout: expect.stringContaining("1 warning") });
    expect(run("check", "--deny-warnings").status).toBe(1);
  });

  test("stop at fifty, and warnings give way to errors", () => {
    const many = Array.from({ length: 60 }, (_, n) => UNREAD.replace("ague", `ague_${n}`));
    const { stdout } = project({ ...LANTERN, "a.malady": many.join(""), "z.malady": MISSPELT }).run(
      "check",
    );
    expect(stdout.match(/^\w\.malady:\d+/gm)).toHaveLength(50);
    expect(stdout).toContain("z.malady:5:10: error");
    expect(stdout).toContain("and 11 more");
  });
});

describe("the project", () => {
  test("is the folder, without packages and hidden files", () => {
    const junk = { "node_modules/a.malady": "?", ".git/a.malady": "?", "._a.malady": "?" };
    const { run } = project({ ...LANTERN, "deep/er/ague.malady": SOUND, ...junk });
    expect(run("check").stdout).toBe("Checked 2 files: no mistakes.\n");
  });

  test("is that of the nearest malady.json, however it was saved", () => {
    const { runIn } = project({
      "malady.json": '\uFEFF{\r\n "paths": ["game", "règles\\\\mes maux "]\r\n}',
      "game/lantern.malady": LANTERN["lantern.malady"],
      "règles/mes maux/ague.malady": SOUND,
      "notes/draft.malady": "?",
    });
    expect(runIn("notes", "check").stdout).toContain("2 files: no mistakes");
    expect(runIn(".", "check", "règles\\mes maux\\ague.malady").stdout).toContain("1 file: no");
  });

  test("gives context whose own mistakes are not reported", () => {
    const { run } = project({ ...FEVER, "ague.malady": MISSPELT });
    expect(run("check", "marsh-fever.malady").status).toBe(0);
  });

  test.each([
    ["NFC", "NFD"],
    ["NFD", "NFC"],
  ])("finds a folder whose accents are typed as %s and stored as %s", (typed, stored) => {
    const { run } = project({
      "malady.json": JSON.stringify({ paths: ["règles".normalize(typed)] }),
      [`${"règles".normalize(stored)}/lantern.malady`]: LANTERN["lantern.malady"],
    });
    expect(run("check").stdout).toBe("Checked 1 file: no mistakes.\n");
  });

  test("gives way to that of a path outside it", () => {
    const { path } = project(FEVER);
    expect(project({ "malady.json": "{}" }).run("check", path("marsh-fever.malady")).status).toBe(
      0,
    );
  });

  test.each([
    ['{ "pahts": [] }', 'Did you mean "paths"?'],
    ['{ "paths": "game" }', "must be a list"],
    ['{ "paths": ["gmae"] }', 'Did you mean "game"?'],
    ['{ "version": 2 }', 'reads only "version": 1'],
    ['{\n"paths": [],\n}', /not valid JSON.* on line 3/],
    [Buffer.from("\uFEFF{}", "utf16le"), "not saved as UTF-8"],
  ])("names the mistake in %s", (text, message) => {
    const { status, stderr } = project({ "malady.json": text, "game/x": "" }).run("check");
    expect(status).toBe(1);
    expect(stderr).toContain("malady.json: ");
    expect(stderr).toMatch(message);
  });
});

test.each([
  [["chekc"], 'Did you mean "check"?'],
  [["constructor"], "Choose from: check"],
  [["check", "--deny-warning"], "Did you mean --deny-warnings?"],
  [["check", "marsh-fevre.malady"], 'Did you mean "marsh-fever.malady"?'],
  [["check", "marsh-fever"], 'Did you mean "marsh-fever.malady"?'],
  [["run"], "Missing required argument"],
])("%j is wrong usage, in one JSON value", (args, message) => {
  expect(project(FEVER).json(...args)).toMatchObject({
    status: 2,
    error: expect.stringContaining(message),
  });
});

test("help succeeds when asked for, and no command is wrong usage", () => {
  const { run } = project();
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("roll") });
  expect(run("help", "check").stdout).toContain("--deny-warnings");
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage") });
});

test("a reader that stops early causes no crash", () => {
  const many = Array.from({ length: 900 }, (_, n) => MISSPELT.replace("ague", `ague_${n}`));
  const { folder } = project({ ...LANTERN, "a.malady": many.join("") });
  const script = '"$0" "$1" check --json | head -c 1';
  const result = spawnSync("sh", ["-c", script, process.execPath, COMMAND], { cwd: folder });
  expect([String(result.stdout), String(result.stderr)]).toEqual(["{", ""]);
});
