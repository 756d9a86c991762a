// Exact odds leave out all that cannot matter. These laws hold them to odds that leave out nothing.
import assert from "node:assert/strict";
import { load } from "../../src/emit/evaluate.js";
import { BUDGET } from "../../src/odds/budget.js";
import { exactOdds } from "../../src/odds/exact.js";
import { odds } from "../../src/odds/index.js";
import { Slice } from "../../src/odds/relevance/slice.js";
import { HOUR, MaladyError } from "../../src/runtime/index.js";
import { planOf } from "../../src/runtime/plan.js";
import { settingsOf } from "../../src/runtime/validate.js";
import { nth, valuesFor } from "./host.js";

const COURSES = 200;
const SMALL_BUDGET = { states: 1000, replays: 3000, moves: 1e6, arrivals: 1e5 };
const NO_SLICING = { keeps: () => true, needs: () => true, readsNumber: () => true };

function scenarioOf({ definitions }, [[first, count, hours], ...script]) {
  const afflictions = definitions.filter(({ kind }) => kind === "affliction");
  const remedy = definitions.find(({ kind }) => kind === "remedy");
  const affliction = nth(afflictions.toReversed(), first % 4 ? 0 : first >> 2);
  const own = load(affliction);
  const system = own.system();
  const schedule = script.slice(0, count % 4).map(([kind, when, size]) => {
    const event = nth([...system.events, ...(own.events ?? [])], size);
    const treatment = nth([load(remedy).treatment, ...(own.treatments ?? [])], size);
    const circumstances = [own, system].flatMap((one) => settingsOf(planOf(one), "circumstance"));
    const action = nth(
      [
        { type: "report", name: event.name, with: valuesFor(event.inputs, size) },
        { type: "set", with: valuesFor(circumstances, size) },
        { type: "expose", affliction: nth(afflictions, size) },
        {
          type: "treat",
          name: treatment.name,
          remedy: treatment.name === remedy.id ? remedy : undefined,
          with: valuesFor(treatment.inputs, size),
        },
      ],
      kind,
    );
    return { at: (when % 6) * 1800, ...action };
  });
  return { affliction, schedule, horizon: (3 + (hours % 5)) * HOUR };
}

function withChanged(target, changes, run) {
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, target[key]]));
  Object.assign(target, changes);
  try {
    return run();
  } finally {
    Object.assign(target, before);
  }
}

/** Nothing if the program runs away. */
function unlessFault(find) {
  try {
    return withChanged(BUDGET, SMALL_BUDGET, find);
  } catch (error) {
    if (error instanceof MaladyError && error.code === "fault") return undefined;
    throw error;
  }
}

/** A stat that is never harmed is not listed, as happens to a rare loss in a small sample. */
function withUnharmed(byStat, others = {}) {
  const unharmed = Object.keys(others).map((stat) => [stat, [{ points: 0, chance: 1 }]]);
  return { ...Object.fromEntries(unharmed), ...byStat };
}

/** Every chance in some odds, by section and then by what it is the chance of. */
function chancesOf({ outcomes, time, losses, reached }, other) {
  const spreads = (kind) =>
    Object.entries(withUnharmed(losses[kind], other.losses?.[kind])).flatMap(([stat, spread]) =>
      spread.map(({ points, chance }) => [`${kind} ${stat} ${points}`, chance]),
    );
  const sections = {
    outcomes: Object.entries(outcomes),
    time: time?.endings.map(({ seconds, outcome, chance }) => [`${outcome} ${seconds}`, chance]),
    losses: losses && [...spreads("worst"), ...spreads("permanent")],
    reached: reached && [...Object.entries(reached.stages), ...Object.entries(reached.conditions)],
  };
  return Object.entries(sections).flatMap(([name, all]) => (all ? [[name, new Map(all)]] : []));
}

function assertAlike(exact, other, allowed) {
  const others = new Map(chancesOf(other, exact));
  for (const [section, ours] of chancesOf(exact, other)) {
    const theirs = others.get(section) ?? ours;
    for (const name of new Set([...ours.keys(), ...theirs.keys()])) {
      const [one, two] = [ours.get(name) ?? 0, theirs.get(name) ?? 0];
      assert(Math.abs(one - two) <= allowed(one) + 1e-8, `${section}, ${name}: ${one} or ${two}`);
    }
  }
}

/** Six standard errors, with room for a rare result that is seen a few times. */
function samplingError(chance) {
  return chance && (6 * Math.sqrt(COURSES * chance * Math.max(0, 1 - chance)) + 5) / COURSES;
}

/** Says whether there were exact odds to compare. */
export function oddsAgree(program, script) {
  const scenario = scenarioOf(program, script);
  const measures = script[1][0] % 2 ? ["time", "losses", "reached"] : [];
  const exact = () => unlessFault(() => exactOdds(scenario, measures).odds);
  const sliced = exact();
  if (!sliced) return false;
  const total = Object.values(sliced.outcomes).reduce((sum, one) => sum + one, sliced.unresolved);
  assert(Math.abs(total - 1) < 1e-9, `The chances sum to ${total}`);
  const simulated = unlessFault(() => odds(scenario, { measures, simulate: COURSES }));
  if (!simulated) return false;
  const whole = withChanged(Slice.prototype, NO_SLICING, exact);
  if (whole) assertAlike(sliced, whole, () => 0);
  assertAlike(sliced, simulated, samplingError);
  return true;
}
