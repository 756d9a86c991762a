import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { cardOf } from "../../src/cards/index.js";
import { plainText } from "../../src/cards/model.js";
import { check } from "../../src/check/index.js";

export function example(name) {
  return readFileSync(new URL(`../../examples/${name}.malady`, import.meta.url), "utf8");
}

export function definitionsOf(text) {
  const context = [{ path: "lantern.malady", text: example("lantern") }];
  const { diagnostics, definitions } = check([{ path: "entry.malady", text }], { context });
  expect(
    diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message),
  ).toEqual([]);
  return definitions;
}

/** The card of the last declaration. */
export function card(declarations, options) {
  return cardOf(definitionsOf(`use lantern\n${declarations}`).at(-1), options);
}

function linesOf({ label, text, items }, indent = "") {
  const line = [label.length > 0 && `${plainText(label)}:`, plainText(text)].filter(Boolean);
  return [indent + line.join(" "), ...items.flatMap((item) => linesOf(item, `${indent}  `))];
}

/** Each section's items, a line each. */
export function sectionsOf({ sections }) {
  return Object.fromEntries(
    sections.map(({ heading, items }) => [heading, items.flatMap((item) => linesOf(item))]),
  );
}
