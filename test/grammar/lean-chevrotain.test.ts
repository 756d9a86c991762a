import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { beforeAll, expect, test } from "vitest";
import { parse } from "../../grammar/parse.js";
import { leanChevrotain } from "../../scripts/lean-chevrotain.mjs";

let lean;

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: ["grammar/parse.ts"],
    bundle: true,
    write: false,
    globalName: "grammar",
    plugins: [leanChevrotain],
  });
  lean = new Function(`${outputFiles[0].text}; return grammar;`)();
});

const shown = (tree) => JSON.stringify(tree, (key, value) => (key === "file" ? 0 : value));

function expectSameTrees(texts) {
  for (const text of texts) {
    expect(shown(lean.parse({ path: "a", text }))).toBe(shown(parse({ path: "a", text })));
  }
}

test("the command's Chevrotain reads files as the published one does", () => {
  const whole = globSync("examples/*.malady").map((path) => readFileSync(path, "utf8"));
  expectSameTrees([
    ...whole,
    ...whole.map((text) => text.replaceAll(/[:=]/g, "")),
    "use 毒\naffliction яд “Яд” {\u3000onset 2 × 3 − 1 days; when Life ≤ 0 { die } \uffff 🐍 }",
  ]);
});

test("its recorded lookahead decides every construct alike, whole or missing a word", () => {
  const words = readFileSync("test/grammar/everything.txt", "utf8").split(" ");
  const gaps = Array.from({ length: 20 }, (_, first) =>
    words.filter((_, place) => place % 20 !== first).join(" "),
  );
  expectSameTrees([words.join(" "), ...gaps]);
});
