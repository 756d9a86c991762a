import { expect, it } from "vitest";
import { check } from "../../src/check/index.js";

it("hands an input to a base that has a variable of the same name", () => {
  const text = `system game { stat Life = 10 }
    template fever(first: number) {
      var strength = first
      duration 1 day
      effect Life - strength
    }
    template ague(strength: number) is fever(strength)
    affliction a is ague(3)`;
  const { diagnostics, definitions } = check([{ path: "game.malady", text }]);
  expect(diagnostics).toEqual([]);
  expect(definitions.at(-1).members[0]).toMatchObject({ name: "strength", initial: { value: 3 } });
});
