import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { applied, editorWith, entry, PATIENTLY, STORED, textIn } from "./support.js";

const at = async (marked, name?) => (await editorWith()).type(marked, name);

test("definition leads to another file, and into the catalogue", async () => {
  const editor = await at(entry("resist Gr┆it"));
  expect(await editor.ask("definition")).toEqual({
    uri: editor.uri("lantern.malady"),
    range: { start: { line: 4, character: 7 }, end: { line: 4, character: 11 } },
  });
  const { uri, range } = await editor.type("use morrow\naffliction a is rab┆ies").ask("definition");
  expect(uri).toMatch(/^file:.*afflictions\/morrow\//);
  expect(textIn(readFileSync(new URL(uri), "utf8"), range)).toBe("rabies");
});

test("references cross files, and highlights tell apart two things of one name", async () => {
  const editor = await at(entry("effect fever┆ish"));
  const files = async (includeDeclaration) =>
    (await editor.ask("references", { context: { includeDeclaration } })).map(({ uri }) =>
      uri.slice(10, -7),
    );
  expect(await files(false)).toEqual(["entry", "marsh-fever", "marsh-fever", "marsh-fever"]);
  expect(await files(true)).toContain("lantern");
  editor.type(
    entry("stage a { var n┆ = 1\neffect Grit - n }\nstage b { var n = 2\neffect Grit - n }"),
  );
  const highlights = await editor.ask("documentHighlight");
  expect(highlights.map(({ range, kind }) => [range.start.line, kind])).toEqual([
    [3, 3],
    [4, 2],
  ]);
});

test("symbols nest, and are found by name or title", async () => {
  const editor = await at(STORED["adder-venom.malady"], "adder-venom.malady");
  const [venom, check] = await editor.ask("documentSymbol");
  expect(venom.children.map(({ name }) => name)).toEqual([
    "bonus",
    "burning",
    "palsy",
    "antivenom",
  ]);
  expect(venom.children[2].children[0].name).toBe("streak");
  expect(check.name).toBe("damage spread over time lands a point at a time");
  const found = await editor.connection.sendRequest("workspace/symbol", { query: "Bark Tea" });
  expect(found).toMatchObject([{ name: "willow_bark", containerName: "marsh_fever" }]);
});

test("blocks and runs of comments fold", async () => {
  const editor = await at(
    entry("// one\n// two\ncycle 1 day {\n  recover\n}\nafter 1 day { die }"),
  );
  expect(await editor.ask("foldingRange")).toEqual([
    { startLine: 2, endLine: 8 },
    { startLine: 3, endLine: 4, kind: "comment" },
    { startLine: 5, endLine: 6 },
  ]);
});

test.each([
  ["use lantern\naffliction a is wasting(┆", "target: stat"],
  ["use lantern\naffliction a is wasting(Wits, max(1, 2) + ┆)", "loss: dice"],
  ["use lantern\naffliction a is wasting(period: (1 + ┆", "period: duration"],
  [entry("when chance(┆"), "percentage"],
])("signature help follows the argument of %j", async (marked, input) => {
  const { signatures, activeParameter } = await (await at(marked)).ask("signatureHelp");
  const [{ label, parameters }] = signatures;
  expect(label.slice(...parameters[activeParameter].label)).toContain(input);
});

test("an editor that takes no offsets is given each input's text", async () => {
  const editor = await editorWith({}, undefined, {});
  editor.type("use dnd5e\nrule sum(a: number, b: number) = a + b\nrule two = sum(1, ┆");
  const { signatures, activeParameter } = await editor.ask("signatureHelp");
  expect(signatures[0].parameters[activeParameter].label).toBe("b: number");
});

test("a word is coloured by what it stands for there", async () => {
  const editor = await at("system s { /* a\nb */ stat stage = 1 }");
  const { data } = await editor.ask("semanticTokens/full");
  const { tokenTypes } = editor.capabilities.semanticTokensProvider.legend;
  expect(
    data
      .filter((_, index) => index % 5 === 3)
      .map((type) => tokenTypes[type])
      .join(" "),
  ).toBe("keyword namespace comment comment keyword property operator number");
});

test("formatting lays a file out, and leaves a broken one alone", async () => {
  const editor = await at("use  lantern\r\n\r\nrule  a=1+2\r\n");
  const options = { tabSize: 2, insertSpaces: true };
  expect(applied(editor.text, await editor.ask("formatting", { options }))).toBe(
    "use lantern\r\n\r\nrule a = 1 + 2\r\n",
  );
  expect(await editor.type("use  lantern\nrule a = (").ask("formatting", { options })).toEqual([]);
});

describe.each([
  ["LF", "", "\n"],
  ["CRLF", "", "\r\n"],
  ["CR", "", "\r"],
  ["a byte order mark", "\uFEFF", "\r\n"],
])("with %s and emoji", (_, mark, lineBreak) => {
  const saved = (text) => mark + text.replaceAll("\n", lineBreak);

  test("a mistake is underlined and mended in place", async () => {
    const text = saved(
      '/* 🐍 */ use lantern; rule r = Wts\naffliction a "🐍🐍" { resist Gr┆ti; duration 1 day }\n',
    );
    const editor = await at(text);
    await expect.poll(() => editor.diagnostics(), PATIENTLY).toHaveLength(2);
    const ranges = editor.diagnostics().map(({ range }) => range);
    expect(ranges.map((range) => textIn(editor.text, range))).toEqual(["Wts", "Grti"]);
    expect(ranges[1].start).toEqual({ line: 1, character: 29 });
    const [fix] = await editor.ask("codeAction", {
      range: ranges[1],
      context: { diagnostics: [] },
    });
    expect(applied(editor.text, fix.edit.changes[editor.uri(editor.name)])).toBe(
      text.replace("Gr┆ti", "Grit"),
    );
  });

  test("a place in a closed file is where the editor will show it", async () => {
    const editor = await editorWith({
      "s.malady": saved("/*🐍*/ system s {\n/*🐍*/ stat A = 1 }"),
    });
    const start = async (marked) => (await editor.type(marked).ask("definition")).range.start;
    expect(await start("use s┆")).toEqual({ line: 0, character: 14 });
    expect(await start("use s\nrule r = A┆")).toEqual({ line: 1, character: 12 });
  });

  test("a fix that adds lines ends them as the file does", async () => {
    const editor = await at(saved("ru┆le r = 1\n"));
    const range = { start: editor.position, end: editor.position };
    const fixes = await editor.ask("codeAction", { range, context: { diagnostics: [] } });
    const { changes } = fixes.find(({ title }) => title.includes("lantern")).edit;
    expect(applied(editor.text, changes[editor.uri(editor.name)])).toBe(
      saved("use lantern\n\nrule r = 1\n"),
    );
  });
});

test("dependents follow an edit that is not saved, and its undoing", async () => {
  const editor = await at(STORED["lantern.malady"].replace("feverish", "hot"), "lantern.malady");
  await expect.poll(() => editor.codes("marsh-fever.malady"), PATIENTLY).toContain("unknown-name");
  editor.close("lantern.malady");
  await expect.poll(() => editor.codes("marsh-fever.malady"), PATIENTLY).toEqual([]);
});
