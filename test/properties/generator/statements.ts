import { braces, often } from "./luck.js";
import {
  anyType,
  call,
  checkRoll,
  given,
  itemType,
  seeing,
  sentence,
  value,
  wait,
} from "./values.js";

function harms(s) {
  const { luck } = s;
  const amount = () => `(${value(s, "number", 1)})`;
  const damage = () => (luck.chance(50) ? luck.pick(["1", "2", "1d2"]) : `abs${amount()}`);
  const held = s.names.filter(({ type }) => type.endsWith("stat")).map(({ name }) => name);
  const stats = () => luck.pick([...s.stats, ...s.stats, s.group, ...held]);
  const condition = () => luck.pick(s.conditions);
  const lasting = () => luck.maybe(60, () => ` for ${wait(s)}`);
  return [
    often(5, () => `damage ${damage()} ${stats()}`),
    () => `heal ${damage()} ${stats()}`,
    () => `${luck.pick(["damage", "heal"])} ${damage()} ${stats()} permanently`,
    () => `gain ${condition()} ${luck.maybe(40, amount)}${lasting()}`,
    () => `lose ${condition()} ${luck.maybe(40, amount)}`,
    () =>
      `immune${!s.inCase || luck.chance(50) ? ` to ${luck.pick(s.selectors)}` : ""}${lasting()}`,
    s.inCase && [
      () => `damage min(3, ${damage()}) ${stats()} over ${wait(s)}`,
      () => (luck.chance(40) ? "stop damage" : `prevent ${damage()} ${stats()}`),
    ],
  ];
}

function assignment(s, { name, type }) {
  const { luck } = s;
  const item = itemType(type);
  const adds = () => luck.pick(["+=", "-="]);
  return luck.one(
    () => `${name} = ${value(s, type)}`,
    ["number", "duration"].includes(type) && (() => `${name} ${adds()} ${value(s, type, 1)}`),
    item && (() => `${name} ${adds()} ${value(s, item, 1)}`),
    item && (() => `${name}[${value(s, "number", 0)}] = ${value(s, item, 1)}`),
  );
}

/** Keys that cover every value of the type, each once. */
export function keysOf(s, type) {
  if (type === "truth") return ["true", "false"];
  if (type !== "number") return s.luck.pick([s.choice.values, [s.choice.values[1], "otherwise"]]);
  return s.luck.pick([
    ["1 or less", "2-3", "4 or more"],
    ["1, 2", "otherwise"],
    ["1..2", "3", "4-6"],
  ]);
}

function compounds(s, depth) {
  const { luck } = s;
  const inner = (scope = s) => block(scope, depth - 1);
  const loop = (type, over) => {
    const name = luck.name("each");
    return `for ${name} ${over} ${inner(seeing(s, [{ name, type }]))}`;
  };
  const roll = () => {
    const degrees = s.degrees.filter(() => luck.chance(55));
    const scope = seeing(s, [{ name: "roll", type: "roll" }]);
    return `roll ${checkRoll(s)} ${braces(degrees.map((degree) => `${degree}: ${inner(scope)}`))}`;
  };
  const branch = () => `if ${value(s, "truth")} ${inner()}`;
  const match = (type) =>
    `match ${value(s, type)} ${braces(keysOf(s, type).map((key) => `${key}: ${inner()}`))}`;
  const inEach = () => {
    const other = luck.pick([...s.afflictions, { name: luck.pick(s.selectors), variables: [] }]);
    const names = [...s.names.filter(({ local, shared }) => local || shared), ...other.variables];
    const rules = s.rules.filter(({ own }) => !own);
    const scope = { ...s, names, rules, events: s.sharedEvents, stages: [], timers: [] };
    return `in each ${other.name} ${inner({ ...scope, inCase: true, inOther: true, moves: true })}`;
  };
  return [
    often(4, roll),
    often(2, branch),
    () => `${branch()} else ${luck.chance(40) ? branch() : inner()}`,
    () => match(luck.pick(["number", "number", "truth", s.choice.name])),
    () => `repeat min(2, ${value(s, "number", 1)}) ${inner()}`,
    () => loop("number", `from 1 to min(2, ${value(s, "number", 1)})`),
    () => loop("number", `in ${value(s, "list of number", 1)}`),
    inEach,
  ];
}

function move(s) {
  const { luck } = s;
  return luck.one(
    () => "die",
    s.inCase && [() => "recover", () => "recover", () => `end ${s.outcome}`],
    s.stages.length && [
      () => `goto ${luck.pick(s.stages)}`,
      () => `goto stage + ${value(s, "number", 0)}`,
    ],
  );
}

export function statement(s, depth) {
  const { luck } = s;
  if (depth > 0 && luck.chance(45)) return luck.one(...compounds(s, depth));
  const variables = s.names.filter(({ assignable }) => assignable);
  const steps = s.rules.filter(({ result, moves }) => !result && (s.moves || !moves));
  const inflict = ({ name, parameters, vector }) =>
    `inflict ${name}${luck.maybe(30, () => ` by ${vector}`)}${given(s, parameters)}`;
  const report = ({ name, inputs }) => `report ${name}${given(s, inputs)}`;
  return luck.one(
    ...harms(s),
    variables.length && often(6, () => assignment(s, luck.pick(variables))),
    steps.length && often(2, () => call(s, luck.pick(steps))),
    s.timers.length && (() => `restart ${luck.pick(s.timers)}`),
    s.afflictions.length && often(2, () => inflict(luck.pick(s.afflictions))),
    !s.inHook && (() => report(luck.pick(s.events))),
    () => `note ${sentence(s)}`,
  );
}

/** `last` makes a statement to end with, which sees the block's own variables. */
export function statements(outer, depth, last) {
  let s = outer;
  const { luck } = s;
  const lines = luck.several(depth > 0 ? 1 : 0, 2, () => {
    if (luck.chance(80)) return statement(s, depth);
    const local = { name: luck.name("held"), type: anyType(s), assignable: true, local: true };
    const line = `let ${local.name}: ${local.type} = ${value(s, local.type)}`;
    s = seeing(s, [local]);
    return `${line}\n${statement(s, depth)}`;
  });
  if (last) return [...lines, last(s)];
  return [...lines, s.moves && luck.chance(depth > 1 ? 8 : 35) && move(s)];
}

export function block(s, depth = 2, last = undefined) {
  return braces(statements(s, depth, last));
}
