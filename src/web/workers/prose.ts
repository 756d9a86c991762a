// The jobs that need prettier.
import { format } from "../../format/index.js";
import { type Imported, importText } from "../../import/index.js";
import { catalogue, serve } from "./serve.js";

const jobs = {
  format: (text: string): Promise<string> => format(text),
  read: (pasted: string): Promise<Imported> => importText(pasted, catalogue),
};
export type ProseJobs = typeof jobs;
serve(jobs);
