import type { Plugin } from "vite";
import { plugin } from "./index.js";
import type { Options } from "./options.js";

/** Lets Vite import `.malady` files. */
export default function malady(options?: Options): Plugin {
  return plugin.vite(options) as Plugin;
}
