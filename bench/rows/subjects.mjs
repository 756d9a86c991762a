import { tenfold } from "../support.mjs";

const SIZES = [1000, 10_000];

// A process for each size. Every subject catches the three examples, and sixty days pass with the
// log on. Time is CPU time, and memory is what the world keeps.
// The first round warms up.
const PROBE = `
  import { readdirSync, readFileSync } from "node:fs";
  import { check } from "./src/check/index.js";
  import { load } from "./src/emit/evaluate.js";
  import { DAY, World } from "./src/runtime/index.js";
  const files = readdirSync("examples")
    .filter((name) => name.endsWith(".malady"))
    .map((path) => ({ path, text: readFileSync("examples/" + path, "utf8") }));
  const afflictions = check(files)
    .definitions.filter(({ kind }) => kind === "affliction")
    .map((definition) => load(definition));
  const heap = () => (gc(), process.memoryUsage().heapUsed);
  function round() {
    const before = heap();
    const start = process.cpuUsage();
    const world = new World({ seed: 1 });
    for (let count = Number(process.argv[2]); count > 0; count--) {
      const subject = world.add(afflictions[0].system());
      for (const affliction of afflictions) subject.expose(affliction);
    }
    for (let day = 1; day <= 60; day++) world.advanceTo(day * DAY);
    const time = process.cpuUsage(start).user / 1000;
    const bytes = heap() - before;
    if (world.events.length === 0) throw new Error("Nothing happened.");
    return { time, bytes };
  }
  const rounds = Array.from({ length: 6 }, round).slice(1);
  console.log(JSON.stringify(rounds.reduce((best, one) => (one.time < best.time ? one : best))));
`;

export default async function measure() {
  return {
    measure: `${SIZES[1]} subjects in one world, against ${SIZES[0]}`,
    ...(await tenfold(PROBE, SIZES)),
  };
}
