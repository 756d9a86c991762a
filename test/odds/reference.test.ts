import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { odds } from "../../src/odds/index.js";
import { ROOT, wholeCatalogue } from "../support.js";

const program = wholeCatalogue();
const rows = JSON.parse(readFileSync(`${ROOT}test/fixtures/reference-odds.json`, "utf8"));

describe.each(rows)("$affliction", ({ affliction, outcomes, ...given }) => {
  const scenario = { ...given, affliction: program.find(affliction) };

  test("is exact, within 1e-8 of the reference", () => {
    const found = odds(scenario);
    expect(found.method).toBe("exact");
    expect(found.unresolved).toBeLessThan(1e-9);
    for (const [outcome, chance] of Object.entries(outcomes)) {
      expect(Math.abs(found.outcomes[outcome] - chance)).toBeLessThan(1e-8);
    }
  });

  test("agrees with 200,000 seeded runs, within four standard errors", () => {
    const courses = 200_000;
    const found = odds(scenario, { simulate: courses, seed: 2 });
    expect(found.method).toBe("simulated");
    for (const [outcome, chance] of Object.entries(outcomes)) {
      const error = Math.sqrt((chance * (1 - chance)) / courses);
      expect(Math.abs(found.outcomes[outcome] - chance)).toBeLessThan(4 * error);
    }
  });
});
