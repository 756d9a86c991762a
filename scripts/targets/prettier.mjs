import { build } from "esbuild";
import { forNode } from "../esbuild-options.mjs";

export const published = true;

export default async function bundlePrettierPlugin() {
  await build({
    ...forNode,
    format: "esm",
    entryPoints: ["src/format/plugin.ts"],
    outfile: "dist/prettier/index.js",
  });
}
