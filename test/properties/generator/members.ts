// The members of scopes, and the rules, tables and treatments that definitions hold.
import { braces, often } from "./luck.js";
import { block, keysOf, statements } from "./statements.js";
import { anyType, constant, inputs, seeing, value, wait } from "./values.js";

/** Each of these gives its `text`, and the scope `s` that follows it. */
export function variables(outer, keywords, most) {
  let s = outer;
  const { luck } = s;
  const declared = luck.several(0, most, () => {
    const keyword = luck.pick(keywords);
    const type = anyType(s, { hostGives: keyword !== "var" });
    const name = luck.name(keyword);
    const initial =
      keyword === "circumstance" || (type !== "roll" && luck.chance(50))
        ? constant(s, type)
        : value(s, type, 1);
    const variable = { name, type, keyword, assignable: true, shared: !s.inCase };
    s = seeing(s, [variable]);
    return { ...variable, text: `${keyword} ${name}: ${type} = ${initial}` };
  });
  return { s, declared, text: declared.map(({ text }) => text) };
}

export function ruleBody(s, { inputs: list, result, pure, moves }) {
  const scope = seeing(s, list, { pure, moves, timers: [], inHook: true });
  if (pure) return `= ${value(scope, result)}`;
  return block(scope, 1, result && ((inner) => `result ${value(inner, result)}`));
}

function table(s, name) {
  const { luck } = s;
  const result = luck.pick(["number", "duration", s.choice.name]);
  const key = { name: luck.name("key"), type: luck.pick(["number", "truth", s.choice.name]) };
  const rolls = key.type === "number" && luck.chance(60);
  const rows = keysOf(s, key.type).map((keys) => `${keys}: ${constant(s, result)}`);
  const heading = rolls ? `rolls 1d${luck.int(2, 4)}` : `(${key.name}: ${key.type})`;
  const text = `table ${name} ${heading} ${braces(rows)}`;
  return { name, result, pure: !rolls, inputs: rolls ? [] : [key], text, table: true };
}

function rule(s, name) {
  const { luck } = s;
  const { list, written } = inputs(s, 2);
  const result = luck.chance(50) && luck.pick(["number", "number", "truth", "duration", "text"]);
  const pure = result && luck.chance(50);
  const made = { name, inputs: list, written, result, pure, moves: !result && luck.chance(50) };
  return { ...made, text: `rule ${name}${written} ${ruleBody(s, made)}` };
}

export function rules(outer, most) {
  let s = outer;
  const declared = s.luck.several(0, most, () => {
    const made = (s.luck.chance(30) ? table : rule)(s, s.luck.name("rule"));
    s = { ...s, rules: [...s.rules, { ...made, own: s.inCase }] };
    return made;
  });
  return { s, declared, text: declared.map(({ text }) => text) };
}

export function event(s) {
  const name = s.luck.name("event");
  const { list, written } = inputs(s, 1);
  return { name, inputs: list, text: `event ${name}${written}` };
}

export function treatment(s, keyword, name = s.luck.name(keyword)) {
  const { luck } = s;
  const { list, written } = inputs(s, 1, { defaults: false });
  const scope = seeing(s, list);
  const body = braces(
    luck.maybe(40, () => `takes ${wait(scope)}`),
    luck.maybe(30, () => `requires ${value({ ...scope, pure: true }, "truth")} otherwise "No."`),
    luck.maybe(30, () => `limit ${luck.int(1, 2)}`),
    luck.maybe(20, () => `cost ${luck.text()}`),
    keyword === "remedy" && luck.maybe(30, () => "if dead and since_death < 2 hours { revive }"),
    statements(scope, 2),
  );
  return { name, inputs: list, text: `${keyword} ${name} ${luck.text()} ${written} ${body}` };
}

function effect(outer) {
  const s = { ...outer, pure: true, inEffect: true };
  const { luck } = s;
  const stats = () => luck.pick([...s.stats, s.group]);
  return luck.one(
    often(2, () => `${stats()} ${luck.pick(["+", "-", "-"])} ${value(s, "number", 1)}`),
    () => `${stats()} ${luck.pick(["*", "/"])} ${luck.pick(["2", "0.5", "3"])}`,
    () => `${luck.pick(s.conditions)} ${luck.maybe(40, () => `(${value(s, "number", 1)})`)}`,
    s.inCase && (() => `unhealable ${luck.pick(s.stats)}`),
  );
}

function timer(s, keyword) {
  const name = s.luck.maybe(30, () => s.luck.name("timer"));
  const text = `${keyword} ${wait(s)}${name && ` as ${name}`} ${block(s)}`;
  if (name) s.timers.push(name);
  return text;
}

function hooks(s) {
  const { luck } = s;
  const hook = (heading, names) => `on ${heading} ${block(seeing(s, names, { inHook: true }), 1)}`;
  const heard = luck.pick(s.events);
  const circumstances = s.names.filter(({ keyword }) => keyword === "circumstance");
  return [
    () => hook(heard.name, heard.inputs),
    () => hook(`damage ${luck.pick(s.stats)}`, [{ name: "amount", type: "number" }]),
    circumstances.length && (() => hook(`change ${luck.pick(circumstances).name}`, [])),
  ];
}

export function scopeMembers(s, depth, most) {
  const { luck } = s;
  const condition = () => value({ ...s, pure: true }, "truth");
  return luck.several(0, most, () =>
    luck.one(
      often(3, () => timer(s, "cycle")),
      () => timer(s, "after"),
      often(2, () => `effect ${luck.several(1, 2, () => effect(s)).join(", ")}`),
      often(2, () => `${luck.pick(["when", "once"])} ${condition()} ${block(s, 1)}`),
      depth > 0 && (() => `while ${condition()} ${scope(s, depth - 1)}`),
      hooks(s),
    ),
  );
}

export function scope(outer, depth, more = () => []) {
  const { s, text } = variables(outer, ["var"], 1);
  const entry = s.luck.maybe(30, () => `on entry ${block({ ...s, moves: s.luck.chance(20) }, 1)}`);
  return braces(text, scopeMembers(s, depth, 2), entry, more(s));
}
