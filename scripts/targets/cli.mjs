import { build } from "esbuild";
import { asCommonJs, forNode } from "../esbuild-options.mjs";

export const published = true;

export default async function bundleCommand() {
  await build({
    ...forNode,
    ...asCommonJs,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/cli/malady.cjs",
  });
}
