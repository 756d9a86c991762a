// Expressions of a wanted type. A scope `s` says what is in sight, and what is allowed there.
import { often } from "./luck.js";

const LISTS = {
  __proto__: null,
  "list of number": "number",
  "list of stat": "stat",
  "list of duration": "duration",
};
const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];

export function anyType(s, { hostGives = false } = {}) {
  const plain = [...often(5, "number"), "truth", "truth", "duration", "percentage", "text", "stat"];
  const rolls = hostGives || s.pure || !s.checks.length ? [] : ["roll", "roll"];
  return s.luck.pick([...plain, s.choice.name, ...Object.keys(LISTS), ...rolls]);
}

export function itemType(type) {
  return LISTS[type];
}

export function constant(s, type) {
  const { luck } = s;
  if (LISTS[type]) return `[${luck.several(1, 3, () => constant(s, LISTS[type])).join(", ")}]`;
  const options = {
    number: ["0", "1", "1", "2", "2", "3", "5", "0.5", "2.5", "0.1"],
    duration: ["1 hour", "2 hours", "3 HOURS", "90 minutes", `1 ${s.unit}`],
    percentage: ["50%", "7%", "100%", "25%"],
    truth: ["true", "false"],
    text: [luck.text()],
    stat: s.stats,
    degree: s.degrees,
    [s.choice.name]: s.choice.values,
  };
  return luck.pick(options[type]);
}

export function dice(s) {
  return s.luck.pick(["1d2", "d2", "1D3", "2d2", "2d3kh1", "2d2kl1", "(1..2)", "1d", "(1d2–1)"]);
}

export function checkRoll(s, depth = 1) {
  const { operands, name } = s.luck.pick(s.checks);
  const operand = () => (s.luck.chance(50) ? s.luck.pick(s.stats) : value(s, "number", depth));
  return Array.from({ length: operands }, operand).join(" vs ") + (name ? ` using ${name}` : "");
}

export function call(s, { name, inputs }, depth = 1) {
  const named = s.luck.chance(30);
  const args = inputs.map(
    (input) => (named ? `${input.name}: ` : "") + value(s, input.type, depth),
  );
  return args.length ? `${name}(${args.join(", ")})` : name;
}

/** Never zero or less, unless a variable makes it so. */
export function wait(s) {
  const { luck } = s;
  return luck.one(
    often(4, () => constant(s, "duration")),
    !s.pure && [() => "1d2 hours", () => `1 hour + 1d2 ${s.unit}`],
    () => `max(1 hour, ${value(s, "duration", 1)})`,
  );
}

function numbers(s, of) {
  const { luck } = s;
  const stat = () => luck.pick(s.stats);
  const leaves = [
    () =>
      `${stat()}.${luck.pick(s.inCase ? ["base", "damage", "lost", "pending"] : ["base", "damage"])}`,
    !s.inEffect && [stat, stat, () => `${luck.pick(s.conditions)}.value`, () => `healer.${stat()}`],
    !s.pure && often(3, () => dice(s)),
    s.stages.length && (() => luck.pick(["stage", "last_stage", ...s.stages])),
    () => `cases(${luck.pick(s.selectors)})`,
  ];
  const branches = [
    often(
      4,
      () => `(${of("number")} ${luck.pick(["+", "-", "+", "-", "*", "/", "×"])} ${of("number")})`,
    ),
    () => `(-${of("number")})`,
    () => `${luck.pick(["ceil", "floor", "round", "abs"])}(${of("number")})`,
    () => `${luck.pick(["count", "sum", "min", "max"])}(${of("list of number")})`,
    () => `(${of("duration")} / ${of("duration")})`,
    () => `(${of("percentage")} * ${of("number")})`,
    !s.pure && [
      () => `(min(2, ${of("number")}))d2`,
      () => `1d(min(3, ${of("number")}))`,
      () => `(ask ${luck.text()} otherwise 1)`,
    ],
    canRoll(s) && (() => `${of("roll")}.${luck.pick(["natural", "target", "margin"])}`),
  ];
  return { leaves, branches };
}

function durations(s, of) {
  const { luck } = s;
  const clocks = s.inCase ? ["elapsed", "since_exposure", "remaining"] : [];
  const leaves = [
    luck.chance(s.pure ? 15 : 60) &&
      (() => luck.pick([...clocks, "time_of_day", "until(6 hours)"])),
    !s.pure && (() => "(1d2 hours)"),
    luck.chance(10) && (() => "forever"),
  ];
  const branches = [
    () => `(${of("duration")} + ${of("duration")})`,
    () => `(${of("duration")} * ${of("percentage")})`,
    () => `(abs(${of("number")}) hours)`,
  ];
  return { leaves, branches };
}

function truths(s, of) {
  const { luck } = s;
  const compared = (type) => () => `(${of(type)} ${luck.pick(COMPARISONS)} ${of(type)})`;
  const equal = (type) => () => `(${of(type)} ${luck.pick(["==", "!="])} ${of(type)})`;
  const leaves = [
    !s.inEffect && [
      () => luck.pick(s.conditions),
      often(3, () => `(${luck.pick(s.stats)} ${luck.pick(COMPARISONS)} ${luck.int(0, 4)})`),
    ],
    () => `(has ${luck.pick(s.selectors)})`,
    s.inCase && [() => "incubating", () => `(vector == ${luck.pick(s.vectors)})`],
    s.inCase &&
      s.templates.length &&
      !s.inOther &&
      (() => `(this is ${luck.pick(s.templates).name})`),
    !s.pure && [() => `chance(${constant(s, "percentage")})`, () => `(ask "Well?" otherwise true)`],
  ];
  const branches = [
    often(3, compared("number")),
    ["duration", "percentage", s.choice.name].map(compared),
    equal(luck.pick(["truth", "text"])),
    often(2, () => `(${of("truth")} ${luck.pick(["and", "or"])} ${of("truth")})`),
    () => `(not ${of("truth")})`,
    () => `(${of("number")} in ${of("list of number")})`,
    canRoll(s) && [
      () => `(${of("roll")} ${luck.pick(["is", "is not", ">=", "=="])} ${constant(s, "degree")})`,
      () => `(${of("roll")}.degree < ${constant(s, "degree")})`,
    ],
  ];
  return { leaves, branches };
}

export function sentence(s) {
  const names = s.names.filter(({ rolls }) => !(s.pure && rolls));
  return names.length ? `"is {${s.luck.pick(names).name}}."` : s.luck.text();
}

function canRoll(s) {
  return (!s.pure && s.checks.length > 0) || s.names.some(({ type }) => type === "roll");
}

function formsOf(s, type, of) {
  const { luck } = s;
  if (type === "number") return numbers(s, of);
  if (type === "duration") return durations(s, of);
  if (type === "truth") return truths(s, of);
  if (type === "percentage") return { branches: [() => `((${of("number")})%)`] };
  if (type === "roll")
    return { leaves: [!s.pure && s.checks.length && (() => `(roll ${checkRoll(s, 0)})`)] };
  if (type === "text") return { leaves: [() => sentence(s)] };
  if (type === s.choice.name) return { branches: [() => `(${of(type)} + ${of("number")})`] };
  if (!LISTS[type]) return {};
  return { branches: [() => `[${luck.several(1, 3, () => of(LISTS[type])).join(", ")}]`] };
}

export function value(s, type, depth = 2) {
  const { luck } = s;
  const of = (inner) => value(s, inner, depth - 1);
  const { leaves = [], branches = [] } = formsOf(s, type, of);
  const names = s.names.filter((one) => one.type === type && !(s.pure && one.rolls));
  const rules = s.rules.filter(({ result, pure }) => result === type && (pure || !s.pure));
  const ordered = ["number", "duration", s.choice.name].includes(type);
  // A stat's name is a number wherever nothing asks for a stat.
  const nests = depth > 0 && !type.endsWith("stat") && luck.chance(55);
  if (nests) {
    return luck.one(
      ...branches,
      () => `(if ${of("truth")} then ${of(type)} else ${of(type)})`,
      ordered && (() => `${luck.pick(["min", "max"])}(${of(type)}, ${of(type)})`),
      LISTS[`list of ${type}`] && (() => `${of(`list of ${type}`)}[${of("number")}]`),
      !s.inEffect && rules.length && often(4, () => call(s, luck.pick(rules), depth - 1)),
    );
  }
  return luck.one(
    ...leaves,
    type !== "roll" && often(type === "number" ? 3 : 1, () => constant(s, type)),
    names.length && often(6, () => luck.pick(names).name),
  );
}

/** Inputs, as they are declared and as names in scope. */
export function inputs(s, most, { defaults = true } = {}) {
  const list = s.luck.several(0, most, () => ({
    name: s.luck.name("input"),
    type: anyType(s, { hostGives: true }),
  }));
  const written = list.map(({ name, type }) => {
    const fallback = defaults || s.luck.chance(60) ? ` = ${constant(s, type)}` : "";
    return `${name}: ${type}${fallback}`;
  });
  return { list, written: list.length ? `(${written.join(", ")})` : "" };
}

export function given(s, list) {
  const values = list.map(({ name, type }) => `${name} = ${value(s, type, 1)}`);
  return values.length ? ` with ${values.join(", ")}` : "";
}

export function seeing(s, names, more = {}) {
  return { ...s, names: [...s.names, ...names], ...more };
}
