import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { expect } from "vitest";
import { check } from "../src/check/index.js";
import { load } from "../src/emit/evaluate.js";
import { runTests } from "../src/testing/index.js";

export const ROOT = fileURLToPath(new URL("../", import.meta.url));

export function sourcesIn(folder) {
  return globSync(`${folder}/**/*.malady`, { cwd: ROOT, ignore: "**/*.test.malady" })
    .sort()
    .map((path) => ({ path, text: readFileSync(ROOT + path, "utf8") }));
}

export const EXAMPLES = sourcesIn("examples");

export function example(name) {
  return readFileSync(`${ROOT}examples/${name}.malady`, "utf8");
}

export function errorFree(program) {
  const errors = program.diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ message }) => message)).toEqual([]);
  return program;
}

/** The text stands under `use lantern`, unless it has a heading of its own. */
export function programOf(text) {
  const whole = /^\s*(use|system) /.test(text) ? text : `use lantern\n${text}`;
  return errorFree(check([{ path: "entry.malady", text: whole }], { context: EXAMPLES }));
}

/** The catalogue and the examples. */
export function wholeCatalogue() {
  return errorFree(check([...sourcesIn("afflictions"), ...EXAMPLES]));
}

export function afflictionsOf(program) {
  return program.definitions.filter(({ kind }) => kind === "affliction");
}

/** Gives a loader of runnable definitions by full name, or by id within lantern. */
export function definitionsOf(text = "") {
  const program = programOf(text);
  return (name) => load(program.find(`lantern/${name}`) ?? program.find(name));
}

/** The message of each failed `test` in the text. */
export function failuresOf(text) {
  const { results } = runTests(programOf(text));
  expect(results).not.toHaveLength(0);
  return results.flatMap(({ failure, test }) =>
    failure ? `${test.title}: ${failure.message}` : [],
  );
}
