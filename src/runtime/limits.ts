/** Each is far above real use; passing one is a fault that names it. */
export const LIMITS = {
  blocksAtOneInstant: 1000,
  /** Repetitions and rule calls together. */
  workInOneStep: 100_000,
  nestedBlocks: 200,
  openCases: 500,
  dice: 1000,
  sides: 1_000_000,
  listItems: 10_000,
  textLength: 20_000,
  stepsInOneAdvance: 2_000_000,
  eventsInOneAdvance: 1_000_000,
} as const;
