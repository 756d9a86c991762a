// Packages the VS Code extension as dist/malady.vsix.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { asCommonJs, forNode } from "../esbuild-options.mjs";
import { writeNotices } from "../notices.mjs";
import { manifest, node, root } from "../support.mjs";

export const inputs = ["afflictions"];

const STAGING = "dist/vscode";
const COPIED = [
  "LICENSE",
  "grammar/malady.tmLanguage.json",
  "src/vscode/README.md",
  "src/vscode/language-configuration.json",
  "src/vscode/snippets.json",
];

export default async function packageExtension() {
  rmSync(STAGING, { recursive: true, force: true });
  // Two folders deep in the extension, as in the package, so that it finds its catalogue.
  const outdir = join(STAGING, "dist/vscode");
  const { metafile } = await build({
    ...forNode,
    ...asCommonJs,
    external: ["vscode"],
    entryPoints: ["src/vscode/extension.ts", "src/vscode/server.ts"],
    outdir,
    outExtension: { ".js": ".cjs" },
  });
  writeNotices(outdir, metafile);
  for (const file of COPIED) cpSync(file, join(STAGING, basename(file)));
  cpSync("afflictions", join(STAGING, "afflictions"), {
    recursive: true,
    filter: (path) => !path.endsWith(".test.malady"),
  });
  const { name, version, description, license } = manifest;
  const own = JSON.parse(readFileSync("src/vscode/manifest.json", "utf8"));
  writeFileSync(
    join(STAGING, "package.json"),
    JSON.stringify({ name, version, description, license, ...own }, null, 2),
  );
  const flags = ["--no-dependencies", "--allow-missing-repository", "--out", "../malady.vsix"];
  node([join(root, "node_modules/@vscode/vsce/vsce"), "package", ...flags], { cwd: STAGING });
}
