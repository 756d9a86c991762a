import { expect, test } from "vitest";
import { format } from "../../src/format/index.js";
import snippets from "../../src/vscode/snippets.json" with { type: "json" };
import { programOf } from "../support.js";
import { entry } from "./support.js";

/** What an author types over the placeholders that stand for a game's own names. */
const TYPED = { Stat: "Grit", affliction: "marsh_fever" };

function expanded(body) {
  const values = { 0: "" };
  return body
    .join("\n")
    .replace(/\$\{(\d):([^}]*)\}/g, (_, stop, text) => (values[stop] = TYPED[text] ?? text))
    .replace(/\$(\d)/g, (_, stop) => values[stop]);
}

test.each(Object.values(snippets))("the snippet $prefix compiles", async ({ prefix, body }) => {
  const text = expanded(body);
  const member = prefix === "roll" ? `on onset {\n${text}\n}` : text;
  const isMember = /^(stage|cycle|treatment|roll)$/.test(prefix);
  expect(programOf(isMember ? entry(`duration 1 week\n${member}`) : text).diagnostics).toEqual([]);
  if (!isMember) expect(await format(text)).toBe(`${text.replaceAll("\t", "  ")}\n`);
});
