// What must hold of every program that passes `check`. Each law takes the program and some deeds.
import assert from "node:assert/strict";
import { CARD_FORMATS, cardsOf, renderBooklet } from "../../src/cards/index.js";
import { check } from "../../src/check/index.js";
import { renderDiagnostics } from "../../src/diagnostics/render.js";
import { load } from "../../src/emit/evaluate.js";
import { format } from "../../src/format/index.js";
import { SeededDice } from "../../src/runtime/dice.js";
import { HOUR, restoreWorld } from "../../src/runtime/index.js";
import { play } from "../../src/scenario/play.js";
import { runTests } from "../../src/testing/index.js";
import { history } from "./host.js";

/** Nothing if it has errors, or has shrunk to less than a host needs. */
export function accepted(text) {
  const program = check([{ path: "made.malady", text }]);
  if (program.diagnostics.some(({ severity }) => severity === "error")) return undefined;
  const [system, ...rest] = ["system", "affliction", "remedy"].map((wanted) =>
    program.definitions.find(({ kind }) => kind === wanted),
  );
  const needs = system && [system.stats, system.conditions, system.events];
  const whole = rest.every(Boolean) && needs.every(({ length }) => length);
  return whole ? { ...program, text } : undefined;
}

export function runnable(program) {
  return program.definitions.filter(({ kind }) =>
    ["system", "affliction", "remedy"].includes(kind),
  );
}

export function loaded(program) {
  return runnable(program).map((definition) => load(definition));
}

function reopened(world, definitions) {
  return restoreWorld(JSON.parse(JSON.stringify(world)), definitions);
}

/** Rolls at the table just what the seed would have. */
function tableRolling(seed, between = (world) => world) {
  const source = new SeededDice(seed);
  return (start) => {
    let world = start;
    for (let request; (request = world.pending);) {
      world = between(world);
      if (request.type === "question") world.answer(request.otherwise);
      else world.answer(source.roll(diceOf(request)));
    }
    return world;
  };
}

function diceOf({ dice, lowest, highest }) {
  const [, count, sides, end, kept = 0] = /^(\d+)d(\d+)(?:k([hl])(\d+))?$/.exec(dice) ?? [];
  if (!count) return { count: 1, sides: highest - lowest + 1, keep: 0, from: lowest };
  return { count: +count, sides: +sides, keep: end === "l" ? -kept : +kept };
}

function withoutDice({ refusals, saved }) {
  return { refusals, ...(saved && { events: saved.events, subjects: saved.subjects }) };
}

/** Formatting moves lines, which a fault's message names, and respaces what a purpose quotes. */
function withoutLines({ refusals, saved }) {
  const json = JSON.stringify(saved ?? null, (key, value) =>
    key === "line" ? 0 : key === "purpose" ? value.replaceAll(" ", "") : value,
  );
  return { refusals: refusals.length, saved: JSON.parse(json) };
}

export const LAWS = {
  "its tests pass or fail, and never break"(program) {
    for (const { failure } of runTests(program, { coverage: true }).results) {
      assert.doesNotMatch(failure?.message ?? "", /must be given/);
    }
  },

  "one long advance equals many short ones"(program, script) {
    const stops = (from, to) => [1, 2, 3, 6].map((n) => from + Math.ceil(((to - from) * n) / 6));
    assert.deepEqual(history(loaded(program), script, { stops }), history(loaded(program), script));
  },

  "saving and restoring changes nothing"(program, script) {
    const definitions = loaded(program);
    const after = (world) => reopened(world, definitions);
    assert.deepEqual(history(definitions, script, { after }), history(definitions, script));
  },

  "table dice give the seed's events, saved at every roll or not"(program, script) {
    const definitions = loaded(program);
    const seeded = history(definitions, script);
    // A step is replayed for each of its rolls, and a runaway one has thousands.
    if (!seeded.saved || seeded.saved.events.length > 400) return;
    for (const between of [undefined, (world) => reopened(world, definitions)]) {
      const after = tableRolling(script[0][0], between);
      const atTable = history(definitions, script, { dice: "table", after });
      assert.deepEqual(withoutDice(atTable), withoutDice(seeded));
    }
  },

  async "formatting keeps the events and the hashes, and settles at once"(program, script) {
    const text = await format(program.text);
    assert.equal(await format(text), text);
    const [before, after] = [program, accepted(text)].map(loaded);
    assert.deepEqual(...[after, before].map((all) => all.map(({ hash }) => hash)));
    assert.deepEqual(...[after, before].map((all) => withoutLines(history(all, script))));
  },

  "cards render in every format"(program) {
    const cards = cardsOf(program.definitions, { diagram: true });
    for (const kind of CARD_FORMATS) {
      const page = renderBooklet(cards, kind, "Made");
      assert.doesNotMatch(page, /\[object /);
      if (!/undefined|NaN/.test(program.text)) assert.doesNotMatch(page, /undefined|NaN/);
    }
  },
};

export function holdsOfAnyText(text) {
  const program = check([{ path: "any.malady", text }]);
  renderDiagnostics(program.diagnostics);
  if (program.diagnostics.some(({ severity }) => severity === "error")) return;
  for (const affliction of program.definitions.filter(({ kind }) => kind === "affliction")) {
    const { stats } = play({ affliction, horizon: 8 * HOUR }, { seed: 1 });
    assert(Object.values(stats).every(Number.isFinite));
  }
  runTests(program);
  cardsOf(program.definitions);
}
