import { LLkLookaheadStrategy, type ILookaheadStrategy } from "chevrotain";

const standard = new LLkLookaheadStrategy({ maxLookahead: 1 });

function lazily<This, Argument, Result>(
  build: () => (this: This, argument?: Argument) => Result,
): (this: This, argument?: Argument) => Result {
  let decide: ReturnType<typeof build> | undefined;
  return function (argument) {
    return (decide ??= build()).call(this, argument);
  };
}

/**
 * Works out each decision the first time that it is met. Working them all out at the start
 * takes longer than parsing a small file, and most are never needed.
 */
export const LAZY_LOOKAHEAD: ILookaheadStrategy = {
  validate: (options) => standard.validate(options),
  buildLookaheadForAlternation: (options) =>
    lazily(() => standard.buildLookaheadForAlternation(options)),
  buildLookaheadForOptional: (options) => lazily(() => standard.buildLookaheadForOptional(options)),
};
