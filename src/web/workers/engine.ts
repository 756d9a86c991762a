// One script for every worker of the first page, so that the compiler is downloaded once.
import { entries, entry } from "./entries.js";
import { serveLanguage } from "./language-server.js";
import { course, outcomes, outline } from "./preview.js";
import { serve } from "./serve.js";
import { charts } from "./studies.js";

const jobs = { outline, outcomes, course, charts, entries, entry };
export type EngineJobs = typeof jobs;

if (self.name === "language server") serveLanguage();
else serve(jobs);
