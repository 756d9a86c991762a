import { expect, test } from "vitest";
import { bundledCatalogue } from "../../src/project/catalogue.js";
import { project } from "./support.js";

test.each(bundledCatalogue().systems())("a new project for %s works", (game) => {
  const { run, runIn } = project();
  expect(run("init", "my game", "--game", game)).toMatchObject({ status: 0, stderr: "" });
  for (const args of [["check", "--deny-warnings"], ["test"], ["run", "bog_chill"], ["build"]]) {
    const { status, stdout, stderr } = runIn("my game", ...args);
    expect(status, stdout + stderr).toBe(0);
  }
});

test("nothing is overwritten", () => {
  const { run, read } = project({ "malady.json": "{}" });
  expect(run("init", "--game", "morrow").status).toBe(1);
  expect(read("malady.json")).toBe("{}");
});

test("an unknown game gets the nearest, and none gets them all", () => {
  const { run } = project();
  expect(run("init", "--game", "gurps").stderr).toContain('Did you mean "gurps3"?');
  expect(run("init")).toMatchObject({ status: 2, stderr: expect.stringContaining("morrow") });
});
