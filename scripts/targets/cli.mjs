import { createHash } from "node:crypto";
import { spawnSync } from "node:child_process";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { asCommonJs, forNode } from "../esbuild-options.mjs";
import { writeNotices } from "../notices.mjs";
import { manifest } from "../support.mjs";

export const published = true;

/** A command that is starting never sees half a file. */
function replaceFile(path, text) {
  writeFileSync(`${path}.${process.pid}`, text, { mode: 0o755 });
  renameSync(`${path}.${process.pid}`, path);
}

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...forNode,
    ...asCommonJs,
    entryPoints: [entry],
    write: false,
    ...options,
  });
  return { text: outputFiles[0].text, metafile };
}

export default async function bundleCommand() {
  // One script with no chunks, so that one code cache covers it. The launcher calls its function.
  const command = await bundle("src/cli/main.ts", {
    banner: { js: `(function (require, __filename, __dirname) {${asCommonJs.banner.js}` },
    footer: { js: "})" },
  });
  const hash = createHash("sha256").update(command.text).digest("hex").slice(0, 16);
  const launcher = await bundle("src/cli/launcher.ts", {
    banner: {},
    define: { BUNDLE_HASH: JSON.stringify(hash) },
  });
  mkdirSync("dist/cli", { recursive: true });
  for (const cache of globSync("dist/cli/*.cache")) rmSync(cache, { force: true });
  replaceFile("dist/cli/command.cjs", command.text);
  replaceFile(manifest.bin.malady, launcher.text);
  writeNotices("dist/cli", command.metafile);
  // The first check fills the code cache.
  spawnSync(process.execPath, [manifest.bin.malady, "check", "examples"]);
}
