// Pushes probability through a chain until next to none is left.
import TinyQueue from "tinyqueue";
import { BUDGET, overBudget, UNRESOLVED } from "./budget.js";
import type { Chain } from "./chain.js";

export interface Settled {
  /** By the chain's results. */
  readonly chances: readonly number[];
  readonly unresolved: number;
}

/** Smaller than this, probability is not worth exploring a new state for. */
const NEGLIGIBLE = 1e-16;

/** A number for each state, and the list of the states whose number is not zero. */
class Tally {
  values = new Float64Array(256);
  touched: number[] = [];

  add(state: number, amount: number): void {
    if (state >= this.values.length) {
      const values = new Float64Array(state * 2);
      values.set(this.values);
      this.values = values;
    }
    if (this.values[state] === 0) this.touched.push(state);
    this.values[state]! += amount;
  }

  take(state: number): number {
    const amount = this.values[state]!;
    this.values[state] = 0;
    return amount;
  }
}

function spend(moves: number): void {
  if (moves > BUDGET.moves) throw overBudget("moves", "moves between states to follow");
}

/**
 * A step at a time, knowing of each state only the latest that it can be reached. That is far
 * quicker than following the clock, and gives nothing if the horizon may matter.
 */
export function bySteps(chain: Chain): Settled | undefined {
  const chances: number[] = [];
  let [mass, nextMass] = [new Tally(), new Tally()];
  let [latest, nextLatest]: [number[], number[]] = [[0], []];
  let unresolved = 0;
  mass.add(0, 1);
  for (let left = 1, moves = 0; left > UNRESOLVED;) {
    left = 0;
    for (const state of mass.touched) {
      const chance = mass.take(state);
      if (chance < NEGLIGIBLE || latest[state]! > chain.horizon) {
        unresolved += chance;
        if (unresolved > 5 * UNRESOLVED) return undefined;
        continue;
      }
      const edges = chain.edgesOf(state);
      moves += edges.length;
      while (nextLatest.length < chain.states.length) nextLatest.push(0);
      for (const { target, wait, chance: share } of edges) {
        if (target < 0) chances[~target] = (chances[~target] ?? 0) + chance * share;
        else {
          const arrival = latest[state]! + wait;
          if (!nextMass.values[target] || arrival > nextLatest[target]!)
            nextLatest[target] = arrival;
          nextMass.add(target, chance * share);
          left += chance * share;
        }
      }
    }
    spend(moves);
    mass.touched = [];
    [mass, nextMass, latest, nextLatest] = [nextMass, mass, nextLatest, latest];
    if (left <= UNRESOLVED) unresolved += left;
  }
  return { chances, unresolved };
}

/** States and their probabilities, in pairs. Repeats are added up when the list has doubled. */
interface Arrivals {
  pairs: number[];
  tidyAt: number;
}

/** In the order of the clock. `onEnd` hears when each share of probability came to its result. */
export function byClock(
  chain: Chain,
  onEnd?: (result: number, seconds: number, chance: number) => void,
): Settled {
  const chances: number[] = [];
  const times = new TinyQueue<number>([0]);
  const arrivals = new Map<number, Arrivals>([[0, { pairs: [0, 1], tidyAt: 64 }]]);
  const due = new Tally();
  const scratch = new Tally();
  let [left, unresolved, waiting] = [1, 0, 1];

  const end = (result: number, seconds: number, chance: number): void => {
    chances[result] = (chances[result] ?? 0) + chance;
    left -= chance;
    onEnd?.(result, seconds, chance);
  };
  const gather = ({ pairs }: Arrivals, into: Tally): void => {
    into.touched = [];
    for (let index = 0; index < pairs.length; index += 2)
      into.add(pairs[index]!, pairs[index + 1]!);
    waiting -= pairs.length / 2;
  };
  // Most moves in a row arrive at one time, and a look-up costs more than the move.
  let lastTime = -1;
  let lastList: Arrivals | undefined;
  const arrive = (time: number, state: number, chance: number): void => {
    let list = time === lastTime ? lastList : arrivals.get(time);
    if (!list) {
      arrivals.set(time, (list = { pairs: [], tidyAt: 64 }));
      times.push(time);
      // A list costs about as much memory as this many pairs.
      waiting += 8;
    }
    lastTime = time;
    lastList = list;
    waiting++;
    if (list.pairs.push(state, chance) < list.tidyAt) return;
    gather(list, scratch);
    list.pairs = [];
    for (const one of scratch.touched) list.pairs.push(one, scratch.take(one));
    waiting += scratch.touched.length;
    list.tidyAt = Math.max(64, list.pairs.length * 4);
  };

  for (let now, moves = 0; left > UNRESOLVED && (now = times.pop()) !== undefined;) {
    gather(arrivals.get(now)!, due);
    arrivals.delete(now);
    lastTime = -1;
    waiting -= 8;
    for (const state of due.touched) {
      const chance = due.take(state);
      if (chance < NEGLIGIBLE) {
        unresolved += chance;
        left -= chance;
        continue;
      }
      for (const { target, wait, chance: share } of chain.edgesOf(state)) {
        // Following the clock costs more than a plain move does.
        moves += 2;
        if (target < 0) end(~target, now + wait, chance * share);
        else if (now + wait <= chain.horizon) arrive(now + wait, target, chance * share);
        else {
          const { result, sinceEnd } = chain.states[target]!;
          end(
            result,
            sinceEnd === undefined ? chain.horizon : now + wait - sinceEnd,
            chance * share,
          );
        }
      }
    }
    spend(moves);
    if (waiting > BUDGET.arrivals) throw overBudget("arrivals", "pairs of a state and a time");
  }
  return { chances, unresolved: unresolved + (times.length ? Math.max(0, left) : 0) };
}
