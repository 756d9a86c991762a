// What a card tells someone who builds on a game.
import { expect, test } from "vitest";
import { cardOf } from "../../src/cards/index.js";
import { plainText } from "../../src/cards/model.js";
import { check } from "../../src/check/index.js";
import { card } from "./support.js";

test("a template's inputs are given as declared", () => {
  const { traits } = card(`template slow_burn(
    /// How much it takes.
    each_time: dice, period: duration = 1 day
  ) { cycle period { damage each_time Life } }`);
  expect(plainText(traits[0].text)).toBe(
    "Given as slow_burn(each_time: dice, period: duration = 1 day)",
  );
});

test.each([
  ["games/old/more.malady", "An old book."],
  ["mine.malady", "For the game's rules: An old book."],
])("an entry in %s credits the game's source as %s", (path, source) => {
  const context = [
    { path: "games/old/system.malady", text: 'system old { source "An old book." }' },
  ];
  const { definitions } = check([{ path, text: "use old\naffliction a { duration 1 day }" }], {
    context,
  });
  expect(cardOf(definitions[0]).source).toBe(source);
});
