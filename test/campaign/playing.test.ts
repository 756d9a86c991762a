import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Campaign } from "../../src/campaign/index.js";
import { MaladyError } from "../../src/runtime/errors.js";
import { DAY, HOUR, MINUTE } from "../../src/runtime/time.js";
import { FEVER, libraryWith, table, VENOM } from "./support.js";

describe("table dice", () => {
  test("a roll waits in the file, and the advance goes on once it is answered", () => {
    const game = table();
    game.expose("Ana", FEVER, 15, 1);
    game.advance(2 * DAY + HOUR, 6, 12);
    expect(game.campaign.pending).toMatchObject({ who: "Ana", dice: "1d4" });
    expect(() => game.advance(DAY)).toThrow(/pending/);
    expect(() => game.act({ type: "answer" }, 5)).toThrow("1d4 shows 1 to 4, not 5");
    game.act({ type: "answer" }, 3);
    expect(game.life("Ana")).toBe(12 - 3);
    expect(game.campaign.status().now).toBe(2 * DAY + HOUR);
  });

  test("an exposure of several waits for each in turn, and cancel drops the rest", () => {
    const game = table();
    const both = ["Ana", "Bo"].map((who) => ({ type: "expose", who, affliction: FEVER }));
    game.act(both);
    game.act({ type: "answer" }, 5);
    expect(game.of("Ana").cases[0].outcome).toBe("resisted");
    expect(game.campaign.pending.who).toBe("Bo");
    game.act({ type: "cancel" });
    expect(game.campaign.pending).toBeUndefined();
    expect(game.of("Bo").cases).toEqual([]);
  });

  test("a seeded campaign takes the totals given, and rolls the rest", () => {
    const game = table({ dice: "seeded" });
    const { events } = game.expose("Ana", FEVER, 18);
    expect(events.map(({ type }) => type)).toEqual(["exposed", "check", "roll"]);
    expect(events[1].degree).toBe("fumble");
    expect(game.campaign.status()).toMatchObject({ dice: "seeded", pending: undefined });
    expect(game.expose("Bo", FEVER, 3, 2).notices).toEqual(["These were not needed: 2."]);
    expect(game.expose("Bo", FEVER, 3, null, 2).notices).toEqual([
      "These were not needed: auto, 2.",
    ]);
  });
});

test("a character heals with their stats as they are now", () => {
  const game = table();
  game.expose("Ana", FEVER, 15, 1);
  game.act({ type: "set", who: "Bo", stats: { Herbalism: 14 } });
  game.act({ type: "damage", who: "Bo", stat: "Herbalism", amount: 3 });
  const treat = { type: "treat", who: "Ana", case: 1, treatment: "willow_bark", healer: "Bo" };
  expect(game.act(treat, 12).events[1]).toMatchObject({ target: 11, degree: "failure" });
});

test("one who leaves has nothing due, and frees their name", () => {
  const game = table();
  game.expose("Ana", FEVER, 15, 1);
  game.act({ type: "remove", who: "Ana" });
  expect(() => game.advance("next")).toThrow("Nothing is due.");
  game.act({ type: "add", who: "Ana", system: "lantern" });
  expect(game.of("Ana").cases).toEqual([]);
});

test("names are found whatever their case and accents, or by one word", () => {
  const game = table();
  for (const who of [" Zoe\u0308  d'Arc ", "Old Tom", "Young Tom"]) {
    game.act({ type: "add", who, system: "lantern" });
  }
  expect(game.campaign.character("ZOE").name).toBe("Zoë d'Arc");
  expect(() => game.campaign.character("tom")).toThrow("could be Old Tom or Young Tom");
  expect(() => game.campaign.character("Anna")).toThrow('Did you mean "Ana"?');
  expect(() => game.act({ type: "add", who: "ana", system: "lantern" })).toThrow("already");
});

test("a definition that runs away changes nothing", () => {
  const loop = "affliction loop { onset 1 day; stage a { goto b }; stage b { goto a } }";
  const game = table({ library: libraryWith([], loop) });
  game.expose("Ana", "lantern/loop");
  const before = game.campaign.toText();
  expect(() => game.advance(2 * DAY)).toThrow(/loops/);
  expect(game.campaign.toText()).toBe(before);
  expect(game.campaign.status().now).toBe(0);
});

describe("undo", () => {
  const who = fc.constantFrom("Ana", "Bo");
  const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const aCase = fc.integer({ min: 1, max: 3 });
  const action = fc.oneof(
    of("expose", { who, affliction: fc.constantFrom(FEVER, VENOM, "lantern/grey_rot") }),
    of("advance", { by: fc.constantFrom("next", 40 * MINUTE, DAY, 9 * DAY) }),
    of("treat", { who, case: aCase, treatment: fc.constantFrom("antivenom", "willow_bark") }),
    of("damage", { who, stat: fc.constant("Life"), amount: fc.nat(9) }),
    of("diagnose", { who, case: aCase }),
    of("dice", { dice: fc.constantFrom("seeded", "table") }),
    of("cancel"),
  );

  test("and redo give back exactly each earlier state, dice and log included", () => {
    const library = libraryWith();
    const property = fc.property(fc.array(action, { minLength: 8, maxLength: 20 }), (actions) => {
      let { campaign } = table({ dice: "seeded", library });
      const snapshot = () => {
        const { state, log } = JSON.parse(campaign.toText());
        return { state, log };
      };
      const states = [snapshot()];
      for (const one of actions) {
        try {
          campaign.act(one, { library });
        } catch (error) {
          if (!(error instanceof MaladyError)) throw error;
          expect(snapshot()).toEqual(states.at(-1));
        }
        if (JSON.stringify(snapshot()) !== JSON.stringify(states.at(-1))) states.push(snapshot());
      }
      campaign = Campaign.open(campaign.toText());
      for (const state of states.toReversed().slice(1)) {
        campaign.undo();
        expect(snapshot()).toEqual(state);
      }
      campaign = Campaign.open(campaign.toText());
      for (const state of states.slice(1)) {
        campaign.redo();
        expect(snapshot()).toEqual(state);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 25 });
  }, 60_000);

  test("takes joined answers back with their command, and a new step ends redo", () => {
    const game = table();
    game.expose("Ana", FEVER);
    for (const total of [15, 2])
      game.campaign.act({ type: "answer" }, { answers: [total], joined: true });
    expect(game.campaign.undo()).toBe("expose Ana to marsh fever");
    expect(game.campaign.log()).toHaveLength(2);
    expect(game.campaign.pending).toBeUndefined();
    game.advance(DAY);
    expect(() => game.campaign.redo()).toThrow("nothing to redo");
  });

  test("reaches 200 steps, so quiet days add nothing to the file", () => {
    const { campaign } = table();
    for (let day = 0; day < 250; day++) campaign.act({ type: "advance", by: DAY });
    for (let step = 0; step < 200; step++) campaign.undo();
    expect(campaign.status().now).toBe(50 * DAY);
    expect(() => campaign.undo()).toThrow("The last 200 steps are kept.");
  });
});

describe("the players' view", () => {
  const more = `
    affliction secret_pox "Secret Pox" {
      symptoms "Itching."
      circumstance in_the_crypt = true
      event scratching
      resist Grit
      stage blistering {
        note "Whispered aside"
        effect feverish
        cycle 1 day { roll Wits { failure: damage 1d6 Life } }
      }
      on scratching { damage 1 Life }
      treatment unguent "Unguent" { heal 1 Life }
    }`;

  function played() {
    const game = table({ library: libraryWith([], more) });
    game.expose("Bo", FEVER, 15, 3);
    game.expose("Ana", "lantern/secret_pox", 15);
    game.advance(DAY, 16, 4);
    game.act({ type: "set", who: "Ana", with: { in_the_crypt: false } });
    game.act({ type: "report", who: "Ana", event: "scratching" });
    game.act({ type: "treat", who: "Ana", case: 2, treatment: "unguent" });
    game.advance(DAY);
    return game;
  }
  const seen = ({ campaign }) =>
    JSON.stringify([campaign.status("players"), campaign.log("players")]);

  test("shows what a character notices, and nothing of its cause", () => {
    const game = played();
    expect(game.of("Ana", "players")).toMatchObject({
      stats: { Life: { value: 12 - 4 - 1 + 1 } },
      conditions: { feverish: 1 },
      symptoms: ["Itching."],
      cases: [],
    });
    expect(game.campaign.log("players").filter(({ type }) => type === "damage")).toHaveLength(2);
    expect(seen(game)).not.toMatch(/pox|marsh|blister|crypt|scratch|whisper|unguent|\dd\d|malady/i);
  });

  test("is the same whether or not something incubates", () => {
    const [sick, well] = [table(), table()];
    sick.expose("Ana", FEVER, 15, 3);
    for (const game of [sick, well]) {
      game.expose("Bo", VENOM, 3);
      game.act({ type: "diagnose", who: "Bo", case: game.of("Bo").cases[0].id });
    }
    expect(seen(sick)).toBe(seen(well));
  });

  test("a diagnosis lifts one case, but not its notes", () => {
    const game = played();
    game.act({ type: "cancel" });
    game.act({ type: "diagnose", who: "Ana", case: 2 });
    expect(game.of("Ana", "players").cases).toMatchObject([{ stage: "blistering" }]);
    expect(game.campaign.status("players").due).toMatchObject([{ title: "Secret Pox" }]);
    expect(seen(game)).not.toMatch(/marsh|whisper/i);
  });
});
