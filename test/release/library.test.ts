// Slips of a caller in JavaScript, whom no types stop.
import { expect, test } from "vitest";
import { compile } from "../../src/index.js";
import { odds } from "../../src/odds/library.js";

const WANTED = "a list of { path, text }";

test.each([[undefined], ["use morrow"], [["a.malady"]], [[{ path: "a", text: Buffer.from("") }]]])(
  "compile(%j) is told what it takes",
  (files) => expect(() => compile(files)).toThrow(WANTED),
);

test("so is odds, given the names of files", () => {
  expect(() => odds(["a.malady"], { affliction: "ague" })).toThrow(WANTED);
});

test("a bare id is led to its full name", () => {
  expect(() => compile([]).affliction("rabies")).toThrow("Choose from: morrow/rabies.");
});
