// `npm run fuzz` runs every test file that takes its settings from here.
import { vi } from "vitest";

/** `npm run fuzz` sets the seed, and runs ten times the cases with it. */
const { FUZZ_SEED } = process.env;

if (FUZZ_SEED) vi.setConfig({ testTimeout: 0 });

export function runs(count) {
  return { seed: Number(FUZZ_SEED ?? 1), numRuns: FUZZ_SEED ? count * 10 : count };
}
