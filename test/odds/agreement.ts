import { expect } from "vitest";

/** Within five standard errors, with room for a rare result that is seen a few times. */
export function expectNear(exact, simulated, courses, label) {
  const allowed =
    (5 * Math.sqrt(courses * exact * Math.max(0, 1 - exact)) + (exact ? 3 : 0)) / courses;
  expect(Math.abs(exact - simulated), `${label}: ${exact} or ${simulated}`).toBeLessThanOrEqual(
    allowed + 1e-9,
  );
}

export function expectAgreement(exact, simulated, courses) {
  for (const name of Object.keys({ ...exact, ...simulated })) {
    expectNear(exact[name] ?? 0, simulated[name] ?? 0, courses, name);
  }
}

export function total(chances) {
  return chances.reduce((sum, chance) => sum + chance, 0);
}
