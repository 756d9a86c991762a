import { cardOf } from "../../src/cards/index.js";
import { plainText } from "../../src/cards/model.js";
import { check } from "../../src/check/index.js";
import { errorFree, example } from "../support.js";

export { example };

export function definitionsOf(text) {
  const context = [{ path: "lantern.malady", text: example("lantern") }];
  return errorFree(check([{ path: "entry.malady", text }], { context })).definitions;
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
