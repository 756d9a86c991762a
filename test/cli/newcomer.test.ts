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
