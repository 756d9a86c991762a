import { expect } from "vitest";
import { check } from "../../src/check/index.js";
import { textOf } from "../../src/diagnostics/source.js";

export const SYSTEM = {
  path: "game.malady",
  text: `system game {
  unit turn, turns = 10 seconds
  stat Grit = 10
  stat Wits = 10
  stat Life = Grit + 2
  skill Climb = 8
  group attributes = Grit, Wits
  kind poison, disease
  vector swallowed, wound
  condition dazed, paralysed
  outcome mindless
  choice severity = mild, severe, deadly
  circumstance resting = false
  event hit(points = 1)
  check(target) rolls 3d6 {
    critical is success when natural <= 4
    fumble is failure when natural >= 17
    success when natural <= target
    failure
  }
  rule dying { roll Grit { failure: die } }
  rule toughness(bonus = 0) = Grit + bonus
  when Life <= 0 { dying }
}`,
};

/** The text stands under `use game`, unless it has a heading of its own. */
export function compile(text, options = {}) {
  const whole = /^(use|system) /.test(text) ? text : `use game\n${text}`;
  return check([{ path: "entry.malady", text: whole }], { context: [SYSTEM], ...options });
}

export function errorsOf(program) {
  return program.diagnostics.filter(({ severity }) => severity === "error");
}

/** Each error as its code and the text that it underlines. */
export function errors(text, options = {}) {
  return errorsOf(compile(text, options)).map(({ code, span }) => `${code}: ${textOf(span)}`);
}

/** The last definition of a text that has no errors. */
export function checked(text) {
  const program = compile(text);
  expect(errorsOf(program).map(({ message }) => message)).toEqual([]);
  return program.definitions.at(-1);
}

export function entry(members) {
  return `affliction a {\n${members}\n}`;
}

export function steps(statements) {
  return entry(`on onset {\n${statements}\n}`);
}

/** An expression with its grouping spelt out. */
export function show(node) {
  switch (node.kind) {
    case "literal":
      return String(node.value);
    case "dice":
      return `${show(node.count)}d${show(node.sides)}`;
    case "unit":
      return `${node.unit}[${show(node.value)}]`;
    case "arithmetic":
    case "compare":
      return `(${show(node.left)} ${node.operator} ${show(node.right)})`;
    case "negate":
      return `-${show(node.value)}`;
    case "percent":
      return `${show(node.value)}%`;
    case "stat":
      return `${show(node.stat)}.${node.view}`;
    case "variable":
      return `$${node.variable.key}`;
    case "local":
      return node.local.name;
    case "stage":
      return `${node.name}#${node.place}`;
    case "condition":
      return `${node.condition}?`;
    case "latest":
      return `latest[${show(node.value)}]`;
    case "text":
      return node.parts.map((part) => (typeof part === "string" ? part : show(part))).join("");
    default:
      return node.name ?? node.kind;
  }
}
