import { expect, test } from "vitest";
import { alignColumns } from "../../src/cli/columns.js";

test("accents and wide characters keep the columns straight", () => {
  const rows = [
    ["fie\u0300vre", "", "a"],
    ["疫病", "", "b"],
  ];
  expect(alignColumns(rows)).toBe("fie\u0300vre  a\n疫病    b");
});

test("the last column wraps under itself", () => {
  expect(alignColumns([["day", "loses three Life and falls asleep"]], 25)).toBe(
    "day  loses three Life and\n     falls asleep",
  );
});

test("a user's text cannot steer the terminal", () => {
  expect(alignColumns([["\u001b[2J"]])).toBe("\uFFFD[2J");
});
