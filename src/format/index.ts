import { format as formatWithPrettier } from "prettier/standalone";
import { parse } from "../../grammar/parse.js";
import * as plugin from "./plugin.js";

/** Keeps the text's line ends and byte order mark. Text with syntax errors comes back as it is. */
export async function format(text: string): Promise<string> {
  if (parse({ path: "", text }).diagnostics.length > 0) return text;
  return formatWithPrettier(text, { parser: "malady", plugins: [plugin] });
}
