// Slips of someone who is new to files and terminals.
import { expect, test } from "vitest";
import { project } from "./support.js";

const FEVER = "use dnd5e\naffliction bog_fever { duration 1 day }\n";
const SETTINGS = { "malady.json": '{ "paths": ["afflictions"] }', "afflictions/a.malady": "" };

test.each([
  ["fever.malady.txt", {}, /"fever.malady.txt" is not read, since its name/],
  ["fever.malady", SETTINGS, /"fever.malady" is not read, since it lies outside/],
])("a file saved as %s is named when it is passed over", (name, others, cause) => {
  const { run } = project({ ...others, [name]: FEVER });
  for (const args of [["check"], ["test"], ["run", "bog_fever"]]) {
    expect(run(...args).stderr).toMatch(cause);
  }
  expect(run("check", name)).toMatchObject({ status: 0, stderr: "" });
});

test("a file's name in place of a NAME leads to its entry", () => {
  const { run } = project({ "bog-fever.malady": FEVER });
  expect(run("run", "bog-fever.malady").stderr).toContain('Did you mean "dnd5e/bog_fever"?');
});

test("words that lack their quotes are told so", () => {
  expect(project().run("run", "Bog", "Fever")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Put quotes round"),
  });
});

test.each([
  ["a misspelt keyword", "use morrow\nafliction rabies { duration 1 day }"],
  ["no game", "affliction rabies { duration 1 day }"],
  ["a misspelt game", "use morow\naffliction rabies { duration 1 day }"],
  ["UTF-16", Buffer.from("\uFEFFuse morrow\naffliction rabies { duration 1 day }", "utf16le")],
  ["rich text", "{\\rtf1\\ansi use morrow}"],
])("a bundled entry does not quietly stand in for one hidden by %s", (_, text) => {
  const { run } = project({ "mine.malady": text });
  expect(run("show", "morrow/rabies").stderr).toBe(
    'warning: A mistake keeps part of a file from being read. Try: malady check "mine.malady"\n',
  );
});

test("a mistake inside one entry is not told of when another is looked up", () => {
  const { run } = project({ "a.malady": `${FEVER}affliction draft { onset: }`, "b.malady": "" });
  expect(run("show", "bog_fever")).toMatchObject({ status: 0, stderr: "" });
});

test("a check of no files says what it looked for", () => {
  expect(project({ "fever.txt": FEVER }).run("check").stderr).toContain('ends in ".malady"');
});

test.each(["3d", "2h", "a day", "1d6 days", "1,5 hours"])("%j is told how to be a time", (time) => {
  expect(project().json("run", "pf2e/reed_viper_venom", "--for", time)).toMatchObject({
    status: 2,
    error: expect.stringMatching(/Write a number and a unit.* second, minute, .* year, round/),
  });
});

test.each([[["list", "poison"]], [["run"]], [["campaign", "wait"]]])(
  "%j is led to help",
  (args) => {
    expect(project().run(...args).stderr).toContain("--help");
  },
);
