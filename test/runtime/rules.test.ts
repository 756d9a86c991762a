import { expect, test } from "vitest";
import { runTests } from "../../src/testing/index.js";
import { programOf, sourcesIn } from "../support.js";

const program = programOf(sourcesIn("test/runtime")[0].text.replace(/^\/\/.*\n/, ""));

test.each(program.tests)("$title", (one) => {
  expect(runTests(program, { tests: [one] }).results[0].failure).toBeUndefined();
});
