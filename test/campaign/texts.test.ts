import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Editions } from "../../src/campaign/editions.js";
import { Campaign } from "../../src/campaign/index.js";
import { check } from "../../src/check/index.js";
import { load } from "../../src/emit/evaluate.js";
import { bundledCatalogue } from "../../src/project/catalogue.js";
import { DAY, HOUR } from "../../src/runtime/time.js";
import { ROOT } from "../support.js";
import { FEVER, libraryWith, table } from "./support.js";

describe("a running case keeps its text", () => {
  test("when the definition is edited, while a new exposure takes today's", () => {
    const game = table();
    game.expose("Ana", FEVER, 15, 1);
    game.library = libraryWith([["damage 1d4 Life", "damage 1d4 + 5 Life"]]);
    game.expose("Bo", FEVER, 15, 1);
    game.advance(2 * DAY, 6, 6, 12, 1, 12, 1);
    expect([game.life("Ana"), game.life("Bo")]).toEqual([12 - 1, 12 - 6]);
    const names = Object.keys(game.file().texts).map((key) => key.split("@")[0]);
    expect(names.sort()).toEqual(["lantern", FEVER, FEVER]);
  });

  test("when every file is gone", () => {
    const game = table();
    game.expose("Ana", "lantern/grey_rot", 15);
    game.library = { files: [] };
    game.advance(2 * DAY + 4 * HOUR, 1, 12, 3, 2);
    expect(game.of("Ana").stats.Wits.value).toBe(10 - 3);
    expect(() => game.expose("Bo", FEVER)).toThrow("There is no affliction");
  });

  test("and that of what it has still to inflict", () => {
    const text = (points) => `
      affliction bite { after 1 day { inflict rot; recover } }
      affliction rot { on onset { damage ${points} Life; recover } }`;
    const game = table({ library: libraryWith([], text(2)) });
    game.expose("Ana", "lantern/bite");
    game.library = libraryWith([], text(7));
    game.expose("Bo", "lantern/bite");
    game.advance(DAY);
    expect([game.life("Ana"), game.life("Bo")]).toEqual([12 - 2, 12 - 7]);
  });

  test("as does a remedy that takes time", () => {
    const game = table({ library: libraryWith([], "remedy rest { takes 1 day; heal 3 Life }") });
    game.act({ type: "damage", who: "Ana", stat: "Life", amount: 5 });
    game.act({ type: "give", who: "Ana", remedy: "lantern/rest" });
    game.library = { files: [] };
    game.advance("next");
    expect(game.life("Ana")).toBe(12 - 5 + 3);
  });

  test("whose line ends and place in its file make no second copy", () => {
    const game = table();
    game.expose("Ana", FEVER, 15, 1);
    game.library = libraryWith([
      [/^/, "\uFEFF\n\n"],
      [/\n/g, "\r\n"],
    ]);
    expect(game.expose("Bo", FEVER, 15, 1).notices).toEqual([]);
    expect(Object.keys(game.file().texts)).toHaveLength(2);
  });
});

describe("an edited system", () => {
  const edits = [
    ["rolls 3d6", "rolls d20"],
    [
      "condition feverish,",
      "stat Luck = 3\n  cycle 1 hour { heal 1 Life }\n  condition itchy, feverish,",
    ],
  ];
  const itch = "affliction itch { effect itchy; duration 1 day }";

  test("reaches a character only when they are updated", () => {
    const game = table();
    game.act({ type: "damage", who: "Ana", stat: "Life", amount: 5 });
    game.library = libraryWith(edits, itch);
    const { events, notices } = game.expose("Ana", FEVER, 15, 1);
    expect(events[1].dice).toBe("3d6");
    expect(notices).toEqual([expect.stringContaining("lantern has been edited")]);
    expect(() => game.expose("Ana", "lantern/itch")).toThrow(/does not fit/);

    game.act({ type: "update", who: "Ana" });
    game.expose("Ana", "lantern/itch");
    game.advance(2 * HOUR);
    expect(game.of("Ana")).toMatchObject({
      stats: { Luck: { value: 3 }, Life: { value: 12 - 5 + 2 } },
      conditions: { itchy: 1 },
      cases: [{ name: FEVER, incubating: true }, { name: "lantern/itch" }],
    });
    expect(game.of("Bo").stats.Luck).toBeUndefined();
  });

  test("cannot take away what a running case needs", () => {
    const game = table();
    game.expose("Ana", FEVER, 15, 1);
    game.library = libraryWith([[/feverish/g, "hot"]]);
    expect(() => game.act({ type: "update", who: "Ana" })).toThrow(/must end first.*feverish/s);
  });
});

test("every bundled affliction and remedy compiles from its copy to what it was", () => {
  const library = { files: [], catalogue: bundledCatalogue() };
  const program = check([], library);
  const editions = new Editions({ editions: {}, texts: {} });
  const entries = program.names().map((name) => [name, program.find(name)]);
  const runnable = entries.filter(([, { kind }]) => kind === "affliction" || kind === "remedy");
  expect(runnable.length).toBeGreaterThan(100);
  const systems = new Map(
    library.catalogue.systems().map((id) => [id, editions.copy(id, "system", library)]),
  );
  for (const [name, original] of runnable) {
    const copy = editions.copy(name, original.kind, library);
    expect(load(editions.checked(copy)).hash, name).toBe(load(original).hash);
    expect(editions.under(copy, systems.get(original.system.id)), name).toBe(copy);
  }
}, 120_000);

describe("a file of version 1", () => {
  const text = readFileSync(`${ROOT}test/fixtures/campaign-v1.json`, "utf8");

  test.each([
    ["as written", text],
    ["with a byte order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ])("plays on, %s", (_, saved) => {
    const campaign = Campaign.open(saved);
    expect(campaign.toText()).toBe(text);
    expect(campaign.pending).toMatchObject({ who: "Zoë d'Arc", dice: "1d4" });
    campaign.act({ type: "answer" }, { answers: [3] });
    const [zoe, bo] = campaign.status("players").characters;
    expect(zoe.stats.Life.value).toBe(14 - 3);
    expect(zoe.cases).toMatchObject([{ title: "Marsh Fever" }]);
    expect(bo).toMatchObject({ stats: { Life: { value: 12 - 2 } }, cases: [] });
    while (campaign.status().undo) campaign.undo();
    expect(campaign.status()).toMatchObject({ now: 0, characters: [] });
  });

  test.each([
    ["", "it is empty"],
    [text.slice(0, 2000), "not whole JSON"],
    ["[]", "not a Malady campaign"],
    [text.replace('"version": 1', '"version": 2'), "version 2, from a newer Malady"],
    [text.replace('"Grit": 12', '"Grit": "12"'), "state.world.subjects.0.base.Grit"],
    [text.replace('"purpose": ', '"reason": '), "state.world.waiting.request.purpose"],
    [text.replace('"diagnosed"', '"known"'), "state.diagnosed is missing"],
    [text.replace("damage 1d4 Life", "damage 1d6 Life"), "copy of lantern/marsh_fever was altered"],
    [text.replace(/"hash": "\w+"/, '"hash": "gone"'), "edition gone is missing"],
    [text.replace('"degree":"failure"', '"degree":7'), /at log\.\d+\.degree/],
  ])("is refused with its cause when damaged (%#)", (saved, cause) => {
    expect(() => Campaign.open(saved)).toThrow(cause);
  });
});
