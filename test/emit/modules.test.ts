import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/check/index.js";
import { lineOf } from "../../src/diagnostics/source.js";
import { load } from "../../src/emit/evaluate.js";
import { emitModules } from "../../src/emit/modules.js";
import { DAY, restoreWorld, World } from "../../src/runtime/index.js";
import { EXAMPLES, programOf, sourcesIn, wholeCatalogue } from "../support.js";
import { typeErrors, writeModules } from "./built.js";

function course(affliction, seed) {
  const world = new World({ seed });
  world.add(affliction.system()).expose(affliction);
  world.advanceTo(60 * DAY);
  return world.toJSON();
}

async function expectBothRoutesAlike(folder, modules) {
  for (const { path, definition } of modules.filter(
    (one) => one.definition.kind === "affliction",
  )) {
    const built = (await import(join(folder, path))).default;
    for (const seed of [1, 2, 3])
      expect(course(built, seed), path).toEqual(course(load(definition), seed));
  }
}

test("built and evaluated code give the same events, over the whole catalogue", async () => {
  const modules = await emitModules(wholeCatalogue().definitions);
  await expectBothRoutesAlike(writeModules(modules), modules);
});

test("every construct of the language passes tsc --strict", async () => {
  const modules = await emitModules(check(sourcesIn("test/runtime")).definitions);
  expect(typeErrors(writeModules(modules), modules)).toEqual([]);
});

test("no name, title or comment turns into code or breaks the module", async () => {
  const program = programOf(`system default "*/ \`\${boom()}\`" {
    stat __proto__ = 10
    stat constructor = __proto__ + 2
    stat damage = 3
    unit Math = 6 seconds
    vector toString
    condition hasOwnProperty
    event valueOf(__proto__ = 2, class = 1)
    check(c) rolls d6 { success when natural <= c; failure }
    rule Names(this = 1) = this + 1
    rule default { damage 1 damage }
  }
  /// */ boom(); /* @ts-nocheck //@0
  affliction class "\\" + boom() + \\" //@1" {
    parameter __proto__ = 1
    onset 1 Math
    on onset {
      let tidy = __proto__ / 3
      let error = Names(tidy)
      let key = [error]
      report valueOf with __proto__ = key[1] * 3
      inflict Error
      note "\`\${error}\` </script>\u2028"
    }
    on valueOf { damage __proto__ + class constructor }
    treatment __proto__ { default }
    stage constructor { effect hasOwnProperty }
    duration forever
  }
  affliction Error { duration 1 day }
  affliction error { duration 1 day }
  affliction con { duration 1 day }
  affliction чума { on onset { inflict class }; duration 1 day }`);
  const modules = await emitModules(program.definitions);
  const folder = writeModules(modules);
  expect(typeErrors(folder, modules)).toEqual([]);
  expect(new Set(modules.map(({ path }) => path.toLowerCase())).size).toBe(modules.length);
  await expectBothRoutesAlike(folder, modules);

  const affliction = (await import(join(folder, "default/class.ts"))).default;
  expect(affliction.title).toBe('" + boom() + " //@1');
  const saved = JSON.parse(JSON.stringify(course(affliction, 1)));
  const [subject] = restoreWorld(saved, [affliction]).subjects;
  subject.cases[0].treat("__proto__");
  // (1 / 3 + 1) * 3 + 1 points of 12.
  expect([subject.stat("constructor"), subject.stat("damage")]).toEqual([7, 2]);
});

test("a host's misspellings fail in tsc", async () => {
  const lines = [
    'import { World } from "malady/runtime";',
    'import lantern from "./lantern.js";',
    'import venom from "./lantern/adder_venom.js";',
    "const hero = new World().add(lantern, { stats: { Grit: 12 } });",
    'const bite = hero.expose(venom, { vector: "wound" });',
    'bite.treat("antivenom", { healer: { Herbalism: 14 } });',
    'export const fine = bite.stage === "palsy" && hero.stat("Life") > 0 && bite.outcome === "mindless";',
    'bite.treat("antivenin");',
    'hero.stat("Lief");',
    'void (bite.stage === "palsey");',
    'hero.expose(venom, { vector: "inhaled" });',
    "hero.expose(venom, { with: { doses: 2 } });",
    "new World().add(lantern, { stats: { Girt: 12 } });",
  ];
  const modules = [
    ...(await emitModules(check(EXAMPLES).definitions)),
    { path: "host.ts", text: lines.join("\n") },
  ];
  const places = typeErrors(writeModules(modules), modules).map((error) => error.split(" ")[0]);
  expect(places).toEqual([8, 9, 10, 11, 12, 13].map((line) => `host.ts:${line}`));
});

test("the output is the same however the source was saved, and maps back to its lines", async () => {
  const resaved = EXAMPLES.map(({ path, text }) => ({
    path: `C:/other place/${path}`,
    text: `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  }));
  const [clean, other] = await Promise.all(
    [EXAMPLES, resaved].map((files) => emitModules(check(files).definitions)),
  );
  expect(other.map(({ text }) => text)).toEqual(clean.map(({ text }) => text));
  const { text, lines } = clean.find(({ path }) => path === "lantern/marsh_fever.ts");
  expect(
    lineOf(lines.get(text.split("\n").findIndex((line) => line.includes("c.roll(2, 4")) + 1)),
  ).toBe(15);
});
