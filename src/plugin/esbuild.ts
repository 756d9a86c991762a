import type { Plugin } from "esbuild";
import { plugin } from "./index.js";
import type { Options } from "./options.js";

/** Lets esbuild import `.malady` files. */
export default function malady(options?: Options): Plugin {
  return plugin.esbuild(options) as Plugin;
}
