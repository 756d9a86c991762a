import { expect, test } from "vitest";
import { declarationsOf } from "../../src/server/declarations.js";
import { applied, CURSOR, editorWith, entry, STORED } from "./support.js";

async function renamed(stored, marked, name, newName) {
  const editor = (await editorWith(stored)).type(marked, name);
  const { changes } = await editor.ask("rename", { newName });
  const texts = Object.entries({ ...stored, [name]: editor.text });
  return Object.fromEntries(
    texts.map(([file, text]) => [file, applied(text, changes[editor.uri(file)] ?? [])]),
  );
}

test("a stat is renamed in every file", async () => {
  const after = await renamed(STORED, entry("resist Gr┆it"), "entry.malady", " Vigueur ");
  for (const [name, text] of Object.entries(STORED))
    expect(after[name]).toBe(text.replaceAll("Grit", "Vigueur"));
});

test("a replacement, its original and a placeholder are renamed together, but no comment", async () => {
  const text = `use lantern
template t { var n = 0; on onset { note "{n} n" } } // n
affliction a is t { replace var n = 1; effect Grit - ┆n }`;
  expect((await renamed(STORED, text, "e.malady", "bouts"))["e.malady"]).toBe(`use lantern
template t { var bouts = 0; on onset { note "{bouts} n" } } // n
affliction a is t { replace var bouts = 1; effect Grit - bouts }`);
});

test("every name that the examples declare can be renamed", async () => {
  const editor = await editorWith();
  let count = 0;
  for (const [path, text] of Object.entries(STORED)) {
    for (const { name } of declarationsOf({ path, text })) {
      if (name.text === "success" || name.text === "failure") continue;
      editor.type(text.slice(0, name.start) + CURSOR + text.slice(name.start), path);
      const { changes } = await editor.ask("rename", { newName: "fresh" });
      expect(applied(text, changes[editor.uri(path)])).toContain("fresh");
      count++;
    }
  }
  expect(count).toBeGreaterThan(25);
});

test.each([
  ["use morrow\naffliction a is rab┆ies", "b", "`rabies` belongs to the bundled catalogue"],
  ["use morrow\naffliction a┆ { duration 1 day }", "rabies", "catalogue already has `rabies`"],
  [entry("when ela┆psed > 1 day { die }"), "b", "part of the language"],
  [entry("on onset { roll Grit { succ┆ess: die } }"), "b", "part of the language"],
  [entry("ons┆et 1 day"), "b", "no name here"],
  [entry("resist Gr┆it"), "d8", "read as dice"],
  [entry("resist Gr┆it"), "two words", "cannot be a name"],
  [entry("resist Gr┆it"), "", "cannot be a name"],
  [entry("resist Gr┆it"), "Wits", "already taken"],
  [entry("onset 1 wat┆ch"), "over", "would make an error"],
  [entry("var n┆ = 1\neffect Life - n - Wits"), "Wits", "already means something else at line 5"],
  [entry("var n┆ = 1\neffect Life - n +* 2"), "m", "Mend the syntax error at line 5"],
])("refuses %j to %j", async (marked, newName, reason) => {
  await expect(renamed(STORED, marked, "entry.malady", newName)).rejects.toThrow(reason);
});
