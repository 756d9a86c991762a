import { bundleSource, ms, runNode } from "../support.mjs";

const SIZES = [2000, 20_000];
const MOST = 12;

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
  const probe = await bundleSource(PROBE);
  const [small, large] = SIZES.map((size) =>
    JSON.parse(runNode(["--expose-gc", probe, `${size}`])),
  );
  const [time, memory] = [large.time / small.time, large.bytes / small.bytes];
  const cost = ({ time, bytes }) => `${ms(time)} and ${(bytes / 1e6).toFixed(0)} MB`;
  return {
    measure: `checking ${SIZES[1]} definitions, against ${SIZES[0]}`,
    reach: `at most ${MOST} times the time and memory`,
    measured: `${time.toFixed(1)} times the time, ${memory.toFixed(1)} times the memory`,
    met: time <= MOST && memory <= MOST,
    detail: `${cost(large)} against ${cost(small)}`,
  };
}
