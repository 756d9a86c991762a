import fc from "fast-check";
import { vi } from "vitest";
import { programs } from "./generator/programs.js";
import { deeds } from "./host.js";
import { accepted } from "./laws.js";

/** `npm run fuzz` sets the seed, and runs ten times the cases with it. */
const { FUZZ_SEED } = process.env;

if (FUZZ_SEED) vi.setConfig({ testTimeout: 0 });

export function runs(count) {
  return { seed: Number(FUZZ_SEED ?? 1), numRuns: FUZZ_SEED ? count * 10 : count };
}

/** Holds a law over generated programs, and gives the share of them for which it gave `true`. */
export async function holds(law, count) {
  let met = 0;
  const property = fc.asyncProperty(programs, deeds, async (text, script) => {
    const program = accepted(text);
    if (program && (await law(program, script))) met++;
  });
  await fc.assert(property, runs(count));
  return met / runs(count).numRuns;
}
