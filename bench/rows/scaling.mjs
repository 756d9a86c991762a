import { tenfold } from "../support.mjs";

const SIZES = [2000, 20_000];

// A process for each size. Memory is what the checked program keeps; the first round warms up.
const PROBE = `
  import { check } from "./src/check/index.js";
  import { workspace } from "./bench/workspace.mjs";
  const heap = () => (gc(), process.memoryUsage().heapUsed);
  function round() {
    const before = heap();
    const files = workspace(Number(process.argv[2]));
    const start = performance.now();
    const program = check(files);
    const time = performance.now() - start;
    const bytes = heap() - before;
    if (program.diagnostics.length > 0) throw new Error(program.diagnostics[0].message);
    return { time, bytes };
  }
  const rounds = Array.from({ length: 6 }, round).slice(1);
  const time = Math.min(...rounds.map((one) => one.time));
  console.log(JSON.stringify({ time, bytes: Math.max(...rounds.map((one) => one.bytes)) }));
`;

export default async function measure() {
  return {
    measure: `checking ${SIZES[1]} definitions, against ${SIZES[0]}`,
    ...(await tenfold(PROBE, SIZES)),
  };
}
