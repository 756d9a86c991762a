// The checked expressions that are written in a file.
import { Parts, Survey } from "../check/lints/survey.js";
import type { Definition, Expression, Program, Test } from "../check/program/index.js";
import { encloses } from "../check/types.js";

/** Outer ones come before those inside them. What a base wrote is left to the base. */
export function expressionsIn(owner: Definition | Test): Expression[] {
  let parts = new Parts();
  if (owner.kind === "test") parts.addBlock(owner.body);
  else {
    const survey = (parts = new Survey(owner));
    for (const { inputs } of survey.procedures) {
      for (const { initial } of inputs) survey.addExpression(initial);
    }
  }
  return parts.expressions.filter(({ at }) => encloses(owner.at, at));
}

/** Those at the top level. A system stands for its own rules. */
export function ownersIn({ definitions, tests }: Program): (Definition | Test)[] {
  return [...definitions.filter((each) => !("home" in each && each.home === "system")), ...tests];
}
