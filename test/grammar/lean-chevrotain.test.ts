import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { beforeAll, expect, test } from "vitest";
import { parse } from "../../grammar/parse.js";
import { leanChevrotain } from "../../scripts/lean-chevrotain.mjs";

let lean;

beforeAll(async () => {
  const contents = `
    export { parse } from "./grammar/parse.js";
    export { Parser } from "./grammar/parser/declarations.js";
    export { createLexer } from "./grammar/tokens.js";`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    globalName: "grammar",
    plugins: [leanChevrotain],
  });
  lean = new Function(`${outputFiles[0].text}; return grammar;`)();
});

test("the command's Chevrotain still validates the grammar", () => {
  expect(() => [lean.createLexer(true), new lean.Parser(true)]).not.toThrow();
});

test("the command's Chevrotain reads files as the published one does", () => {
  const whole = globSync("examples/*.malady").map((path) => readFileSync(path, "utf8"));
  const texts = [
    ...whole,
    ...whole.map((text) => text.replaceAll(/[:=]/g, "")),
    "use 毒\naffliction яд “Яд” {\u3000onset 2 × 3 − 1 days; when Life ≤ 0 { die } \uffff 🐍 }",
  ];
  const shown = (tree) => JSON.stringify(tree, (key, value) => (key === "file" ? 0 : value));
  for (const text of texts) {
    expect(shown(lean.parse({ path: "a", text }))).toBe(shown(parse({ path: "a", text })));
  }
});
