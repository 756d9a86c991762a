import type { Plugin } from "rollup";
import { plugin } from "./index.js";
import type { Options } from "./options.js";

/** Lets Rollup import `.malady` files. */
export default function malady(options?: Options): Plugin {
  return plugin.rollup(options) as Plugin;
}
