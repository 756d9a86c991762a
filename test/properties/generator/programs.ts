// Whole programs: a system, templates, afflictions, a remedy and a test. Most pass `check`.
import fc from "fast-check";
import { braces, Luck } from "./luck.js";
import { event, ruleBody, rules, scope, scopeMembers, treatment, variables } from "./members.js";
import { block, statement } from "./statements.js";
import { anyType, checkRoll, constant, dice, given, seeing, value, wait } from "./values.js";

function vocabulary(luck) {
  const names = (count, stem) => luck.several(count, count, () => luck.name(stem));
  const kind = luck.name("kind");
  const planned = luck.several(1, 3, () => luck.name("ill"));
  return {
    luck,
    planned,
    kind,
    selectors: [kind, ...planned],
    stats: names(3, "Stat"),
    conditions: names(2, "state"),
    vectors: names(2, "way"),
    group: luck.name("group"),
    outcome: luck.name("fate"),
    unit: luck.name("span"),
    choice: { name: luck.name("grade"), values: names(3, "level") },
    degrees: [luck.name("great"), "success", "failure"],
    ...{ names: [], rules: [], checks: [], stages: [], timers: [], templates: [], afflictions: [] },
    moves: true,
  };
}

function check(s, { name, operands }) {
  const { luck } = s;
  const [first, second] = luck.several(operands, operands, () => luck.name("operand"));
  const total = luck.name("total");
  const pure = seeing(s, [{ name: first, type: "number" }], { pure: true });
  const rolled = luck.one(
    () => luck.pick(["d4", "2d2", "2d", "2d3kh1", "1d3 + 1"]),
    () => `if ${value(pure, "truth", 1)} then 2d3kl1 else d4`,
  );
  return `check ${name ?? ""}(${[first, second].filter(Boolean).join(", ")}) rolls ${rolled} ${braces(
    `let ${total} = natural + ${luck.pick([second ?? "0", "1"])}`,
    luck.maybe(30, () => `margin ${value(pure, "number", 1)} - ${total}`),
    `${s.degrees[0]} is success when natural <= 1`,
    `success when ${luck.pick([total, "natural"])} <= ${luck.pick([first, first, first, "2"])}`,
    "failure",
  )}`;
}

function system(start, id) {
  const { luck, stats } = start;
  const checks = [{ operands: 1 }, { operands: 2 }, { operands: 1, name: luck.name("trial") }];
  const shared = event(start);
  const events = { events: [shared], sharedEvents: [shared] };
  const kept = variables({ ...start, ...events, checks }, ["var", "circumstance"], 2);
  const own = rules(kept.s, 3);
  const text = `system ${id} ${luck.text()} ${braces(
    `unit ${start.unit} = 30 minutes`,
    "die d2",
    `stat ${stats[0]} = ${luck.int(2, 5)}`,
    `stat ${stats[1]} = ${stats[0]} / 2 + 1`,
    `skill ${stats[2]} = 3`,
    `group ${start.group} = ${stats[0]}, ${stats[1]}`,
    `kind ${start.kind}`,
    `vector ${start.vectors.join(", ")}`,
    `condition ${start.conditions.join(", ")}`,
    `outcome ${start.outcome}`,
    `choice ${start.choice.name} = ${start.choice.values.join(", ")}`,
    shared.text,
    checks.map((one) => check(start, one)),
    kept.text,
    own.text,
    luck.maybe(80, () => `when ${stats[0]} <= 0 { die }`),
    scopeMembers({ ...own.s, timers: [], moves: luck.chance(30) }, 1, 2),
  )}`;
  return { s: own.s, text, replaceable: own.declared.filter(({ table }) => !table) };
}

function caseHooks(s, parameters) {
  const { luck } = s;
  const fresh = parameters.map(({ name, type }) => ({ name: `new.${name}`, type }));
  const quiet = { ...s, moves: false };
  return luck.several(0, 2, () =>
    luck.one(
      () => `on ${luck.pick(["exposure", "onset"])} ${block(s)}`,
      () => `on reexposure ${block(seeing(s, fresh), 1)}`,
      () => `on ${luck.pick(["recovery", "end"])} ${block(quiet, 1)}`,
      () => `on end { if outcome == recovered { die } }`,
      () => `${luck.pick(["incubation", "throughout"])} ${scope(s, 0)}`,
    ),
  );
}

function stage(s, name) {
  const lasts = s.luck.maybe(70, () => `lasts ${wait(s)}`);
  const interval = (inner) => [lasts && s.luck.maybe(40, () => `on interval ${block(inner)}`)];
  return `stage ${name} ${s.luck.maybe(30, () => s.luck.text())} ${lasts} ${scope(s, 1, interval)}`;
}

/** What afflictions and templates have in common. */
function entry(outer, staged) {
  const { luck } = outer;
  const stages = staged ? luck.several(0, 3, () => luck.name("phase")) : [];
  const heard = luck.several(0, 1, () => event(outer));
  const events = [...outer.events, ...heard];
  const start = { ...outer, inCase: true, timers: [], events };
  const kept = variables(start, ["var", "var", "parameter", "circumstance"], 2);
  const own = rules({ ...kept.s, stages: [...outer.stages, ...stages] }, 1);
  const { s } = own;
  const parameters = kept.declared.filter(({ keyword }) => keyword !== "var");
  const treatments = luck.several(0, 1, () => treatment(s, "treatment"));
  const text = [
    heard.map((one) => one.text),
    kept.text,
    own.text,
    scopeMembers(s, 1, 2),
    caseHooks(s, parameters),
    stages.map((name) => stage(s, name)),
    treatments.map((one) => one.text),
    luck.maybe(20, () => `${luck.pick(["symptoms", "ruling", "gap", "tags"])} ${luck.text()}`),
  ].flat();
  return { s: { ...s, timers: [] }, text, parameters, treatments, variables: kept.declared };
}

function template(s) {
  const { luck } = s;
  const name = luck.name("base");
  const inputs = luck.several(0, 3, () => {
    const written = luck.pick(["dice", "truth", "condition", anyType(s, { hostGives: true })]);
    const type = { __proto__: null, dice: "number", condition: "truth" }[written] ?? written;
    return {
      name: luck.name("given"),
      written,
      type,
      rolls: ["dice", "duration"].includes(written),
    };
  });
  const made = entry(seeing(s, inputs), false);
  const list = inputs.map((input) => `${input.name}: ${input.written}`).join(", ");
  const mixIn = luck.maybe(40, () => luck.name("mix"));
  const text = [
    `template ${name}${list && `(${list})`} ${braces(made.text)}`,
    mixIn &&
      `template ${mixIn} needs ${name} ${braces(scopeMembers({ ...made.s, timers: [] }, 1, 2))}`,
  ];
  return { ...made, name, inputs, mixIn, text: text.join("\n") };
}

function heading(s, base) {
  const { luck } = s;
  const argument = ({ written }) => {
    if (written === "condition") return luck.pick(s.conditions);
    return written === "dice" ? dice(s) : constant(s, written);
  };
  const args = (base.inputs ?? []).map((input) => `${input.name}: ${argument(input)}`).join(", ");
  return `is ${base.name}${args && `(${args})`}${base.mixIn ? `, ${base.mixIn}` : ""}`;
}

function changes(s, base) {
  const { luck } = s;
  const [cure] = base.treatments;
  const plain = base.variables.find(({ keyword, type }) => keyword === "var" && type !== "roll");
  return [
    cure &&
      luck.maybe(50, () =>
        luck.one(
          () => `remove treatment ${cure.name}`,
          () => `replace ${treatment(s, "treatment", cure.name).text}`,
        ),
      ),
    plain &&
      luck.maybe(50, () => `replace var ${plain.name}: ${plain.type} = ${constant(s, plain.type)}`),
  ];
}

function affliction(shared, name, replaceable) {
  const { luck, afflictions, templates } = shared;
  const base = luck.chance(50) && luck.pick([...templates, ...templates, ...afflictions, false]);
  const made = entry(base ? { ...base.s, afflictions, templates } : shared, true);
  const vector = luck.pick(shared.vectors);
  const early = { ...shared, inCase: true };
  const replaced = !base && luck.chance(50) && luck.pick([...replaceable, false]);
  const replacement = () =>
    `replace rule ${replaced.name}${replaced.written} ${ruleBody({ ...made.s, rules: [] }, replaced)}`;
  const body = braces(
    `vector ${vector}`,
    luck.maybe(60, () => `kind ${shared.kind}`),
    !base && luck.maybe(25, () => "stacks"),
    luck.maybe(35, () => `resist ${checkRoll(early)}`),
    luck.maybe(50, () => `onset ${wait(early)}`),
    luck.maybe(60, () => `duration ${luck.pick(["4 hours", "1d3 + 2 hours", "forever"])}`),
    made.text,
    base && changes(made.s, base),
    replaced && replacement(),
  );
  const doc = luck.maybe(30, () => `/// ${luck.text()}\n`);
  const title = luck.maybe(50, () => luck.text());
  const text = `${doc}affliction ${name} ${title} ${base ? heading(shared, base) : ""} ${body}`;
  return { ...made, name, vector, text };
}

function test(s, remedy) {
  const { luck } = s;
  const { name, parameters, treatments } = s.afflictions.at(-1);
  const cure = luck.pick([remedy, ...treatments]);
  const calm = { ...s, pure: true, moves: false };
  return `test ${luck.text()} ${braces(
    `subject ${s.stats[0]} = 4`,
    `rolls ${luck.several(6, 6, () => "2").join(", ")}`,
    `expose ${name}${given(calm, parameters)}`,
    `expect allowed(${cure.name}) or true`,
    luck.maybe(50, () => `treat ${cure.name}${given(calm, cure.inputs)}`),
    `wait ${wait(calm)}`,
    luck.maybe(50, () => statement({ ...calm, pure: false, afflictions: [] }, 1)),
    `expect ${value(calm, "truth")} or noted("is") or ${name}.outcome == ongoing`,
  )}`;
}

function program(luck) {
  const game = system(vocabulary(luck), luck.name("game"));
  const loose = rules(game.s, 1);
  let { s } = loose;
  s = { ...s, templates: luck.several(0, 1, () => template(s)) };
  for (const name of s.planned) {
    s = { ...s, afflictions: [...s.afflictions, affliction(s, name, game.replaceable)] };
  }
  const remedy = treatment(s, "remedy");
  const declarations = [...s.templates, ...s.afflictions, remedy].map(({ text }) => text);
  return `${[game.text, ...loose.text, ...declarations, test(s, remedy)].join("\n")}\n`;
}

/** The text without one line or block, or with a block's contents in its place; largest cuts first. */
export function smaller(text) {
  const lines = text.split("\n");
  const open = [];
  const cuts = lines.flatMap((line, index) => {
    if (line.startsWith("}") && line.endsWith("{")) return [];
    if (line.endsWith("{")) return open.push(index) && [];
    if (line !== "}") return [lines.toSpliced(index, 1)];
    const start = open.pop();
    return [
      lines.toSpliced(start, index - start + 1),
      lines.toSpliced(index, 1).toSpliced(start, 1),
    ];
  });
  return cuts.sort((a, b) => a.length - b.length).map((cut) => cut.join("\n"));
}

class Programs extends fc.Arbitrary {
  generate(random) {
    return new fc.Value(program(new Luck(random)), undefined);
  }

  canShrinkWithoutContext(text) {
    return typeof text === "string";
  }

  shrink(text) {
    return fc.Stream.of(...smaller(text)).map((cut) => new fc.Value(cut, undefined));
  }
}

export const programs = new Programs();
