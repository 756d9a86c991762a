import { describe, expect, it, vi } from "vitest";
import { check } from "../../src/check/index.js";
import { textOf } from "../../src/diagnostics/source.js";
import { bundledCatalogue } from "../../src/project/catalogue.js";
import { compile, entry, errors, errorsOf, SYSTEM } from "./support.js";

const file = (path, text) => ({ path, text });

/** A bundled game that records which of its files are read. */
function bundle() {
  const read = new Set();
  const files = Object.entries({
    system: SYSTEM.text,
    "marsh-fever": "use game\naffliction marsh_fever { onset 1 day }",
    others: "use game\naffliction ague {}\nchoice size = small, large\nrule luck = d6",
  }).map(([stem, text]) => ({
    path: `game/${stem}.malady`,
    get text() {
      read.add(stem);
      return text;
    },
  }));
  return { read, catalogue: { systems: () => ["game"], files: () => files } };
}

describe("the catalogue", () => {
  const use = (text) => {
    const { read, catalogue } = bundle();
    return { read, program: check([file("mine.malady", text)], { catalogue }) };
  };

  it("is read only as far as needed", () => {
    const { read, program } = use(
      "use game\naffliction a is marsh_fever { stage one { if elapsed > 1 day and stage == one { dying } } }",
    );
    expect(errorsOf(program)).toEqual([]);
    expect([...read]).toEqual(["system", "marsh-fever"]);
  });

  it("is asked for single files, if it can give them", () => {
    const catalogue = bundledCatalogue();
    const files = vi.spyOn(catalogue, "files");
    const program = check([file("mine.malady", "use dnd35\naffliction a {}")], { catalogue });
    expect(errorsOf(program)).toEqual([]);
    expect(files).not.toHaveBeenCalled();
    expect(catalogue.systemsRead()).toEqual(["dnd35"]);
    expect(catalogue.files("dnd35")).toContain(program.find("dnd35").at.file);
    expect(catalogue.file("dnd35", "no-such-entry")).toBeUndefined();
  });

  it("is searched whole for what is in no file of its own name", () => {
    const { program } = use("use game\naffliction a is ague { var x = large; var y = luck }");
    expect(errorsOf(program)).toEqual([]);
  });

  it.each(["template\u00a0 base {}", "template /* old */ /* one */ base {}", "template base{}"])(
    "finds `%s` among files that only use it",
    (declaration) => {
      const files = [
        file("game/system.malady", "system game { stat A = 1 }"),
        file("game/heir.malady", "use game\n// A template base.\ntemplate heir is base {}"),
        file("game/others.malady", `use game\n${declaration}`),
      ];
      const catalogue = { systems: () => ["game"], files: () => files };
      expect(check([], { catalogue }).find("game/base").kind).toBe("template");
    },
  );

  it("gives the full names that an id can stand for", () => {
    const { program } = use("use game\naffliction mine {}");
    for (const id of ["mine", "ague", "marsh_fever", "dying", "luck"]) {
      expect(program.namesFor(id)).toEqual([`game/${id}`]);
    }
    expect(program.namesFor("game")).toEqual(["game"]);
    for (const id of ["marsh", "large", "game/ague", ""]) expect(program.namesFor(id)).toEqual([]);
  });

  it("is hidden by the project's definitions", () => {
    const { program } = use('use game\naffliction ague "Mine" {}');
    expect(errorsOf(program)).toEqual([]);
    expect(program.find("game/ague").title).toBe("Mine");
    expect(program.find("game/marsh_fever").title).toBe("marsh fever");
    expect(program.names().toSorted()).toEqual([
      "game",
      "game/ague",
      "game/dying",
      "game/luck",
      "game/marsh_fever",
      "game/toughness",
    ]);
  });

  it("is hidden wholly by the project's system", () => {
    const { read, program } = use("system game { stat A = 1 }");
    expect(program.find("game/ague")).toBeUndefined();
    expect(read.size).toBe(0);
  });
});

describe("other files of the project", () => {
  const other = file(
    "other.malady",
    "use game\naffliction b { onset 2 }\naffliction c { onset = }",
  );
  const context = [SYSTEM, other];

  it("are checked only as far as used", () => {
    expect(errors(entry(""), { context })).toEqual([]);
    expect(errors("affliction a is b", { context })).toEqual(["missing-unit: 2"]);
    expect(errors("affliction a is c", { context })).toHaveLength(1);
  });

  it("add their errors when they are looked up", () => {
    const program = compile(entry(""), { context });
    expect(program.find("game/b").id).toBe("b");
    expect(errorsOf(program).map(({ span }) => span.file)).toEqual([other]);
  });

  it("clash in the file asked about", () => {
    const [clash] = errorsOf(compile("rule b = 1", { context }));
    expect([clash.code, clash.span.file.path, clash.related.span.file]).toEqual([
      "duplicate-name",
      "entry.malady",
      other,
    ]);
  });
});

describe("a file with no `use`", () => {
  it("gets one error, which offers each system", () => {
    const { diagnostics } = check([file("a.malady", "affliction a {}\naffliction b {}")], {
      context: [SYSTEM],
    });
    expect(diagnostics.map(({ code, fixes }) => [code, fixes[0].text])).toEqual([
      ["unknown-system", "use game\n\n"],
    ]);
  });
});

describe("references", () => {
  it("lead from each name to its declaration", () => {
    const heard = new Set();
    const onReference = (use, declaration, { kind }) => {
      if (declaration) expect(textOf(declaration).slice(0, 4)).toBe(textOf(use).slice(0, 4));
      if (use.file.path === "entry.malady")
        heard.add(`${kind} ${textOf(use)}${use === declaration ? "!" : ""}`);
    };
    compile(
      "template t(loss: dice) { var x = 2 turns; on hit { damage loss + points Life } }\naffliction a is t(loss: 1) { stage one { goto one } }",
      { onReference },
    );
    expect([...heard].toSorted()).toEqual([
      "affliction a!",
      "event hit",
      "input loss",
      "input loss!",
      "local points",
      "stage one",
      "stage one!",
      "stat Life",
      "system game",
      "template t",
      "template t!",
      "unit turns",
      "variable x!",
    ]);
  });
});
