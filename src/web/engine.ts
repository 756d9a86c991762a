import { jobsOf } from "./runner.js";
import type { EngineJobs } from "./workers/engine.js";

export const useEngine = jobsOf<EngineJobs>("engine");
