// Whatever is done to a working file, the checker answers, and what it passes can be played.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { check } from "../../src/check/index.js";
import { play } from "../../src/scenario/play.js";
import { runs } from "../fuzzing.js";
import { checked, errorsOf } from "./support.js";

const files = ["lantern", "adder-venom", "grey-rot", "marsh-fever"].map((name) => ({
  path: `${name}.malady`,
  text: readFileSync(new URL(`../../examples/${name}.malady`, import.meta.url), "utf8").replace(
    /\ntest .*/s,
    "",
  ),
}));
const OTHER_WORDS = [
  "true",
  "forever",
  "stage",
  "resist",
  "outcome",
  "10%",
  "[]",
  "skills",
  '"x"',
  "0",
];

function mutate(text, [movesLine, from, to]) {
  if (movesLine) {
    const lines = text.split("\n");
    lines.splice(to % lines.length, 0, ...lines.splice(from % lines.length, 1));
    return lines.join("\n");
  }
  const found = [...text.matchAll(/\w+/g)];
  const words = [...found.map(([word]) => word), ...OTHER_WORDS];
  const { index, 0: old } = found[to % found.length];
  return text.slice(0, index) + words[from % words.length] + text.slice(index + old.length);
}

it("plays whatever it passes", () => {
  let played = 0;
  const change = fc.tuple(fc.boolean(), fc.nat(999), fc.nat(999));
  const holds = (file, changes) => {
    const text = changes.reduce(mutate, file.text);
    const program = check(files.map((each) => (each === file ? { ...file, text } : each)));
    for (const { span } of program.diagnostics)
      expect(span.end).toBeLessThanOrEqual(span.file.text.length);
    if (errorsOf(program).length) return;
    for (const affliction of program.definitions.filter(({ kind }) => kind === "affliction")) {
      const { stats } = play({ affliction, horizon: 5 * 86400 }, { seed: played++ });
      expect(Object.values(stats).every(Number.isFinite)).toBe(true);
    }
  };
  const changes = fc.array(change, { minLength: 1, maxLength: 2 });
  fc.assert(fc.property(fc.constantFrom(...files), changes, holds), runs(400));
  expect(played).toBeGreaterThan(50);
}, 60_000);

it("plays an event that two afflictions declare differently", () => {
  const affliction =
    checked(`affliction b { event e(x = [1]); on e { for n in x { damage n Life } } }
    affliction a { event e(x = 1); on onset { inflict b }; on e { damage x Wits }; after 1 day { report e } }`);
  expect(play({ affliction, horizon: 2 * 86400 }, { seed: 1 }).stats.Wits).toBe(9);
});
