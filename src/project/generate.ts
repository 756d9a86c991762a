// Loading this loads ts-morph and prettier.
import { basename, dirname, join, resolve } from "node:path";
import type { Definition } from "../check/program/index.js";
import { emitModules } from "../emit/modules.js";
import { sourceMapOf } from "../emit/source-map.js";
import { relativePath } from "./files.js";
import type { OutputFile } from "./output-folder.js";

/** The files of a build into `folder`. The sources' paths must lead from the current folder. */
export async function generateFiles(
  definitions: readonly Definition[],
  folder: string,
  sourceMaps: boolean,
): Promise<OutputFile[]> {
  return (await emitModules(definitions)).flatMap((module) => {
    const { path, text } = module;
    if (!sourceMaps) return { path, text };
    const beside = dirname(join(folder, path));
    const map = sourceMapOf(module, (file) => relativePath(beside, resolve(file.path)));
    return [
      { path, text: `${text}//# sourceMappingURL=${encodeURIComponent(basename(path))}.map\n` },
      { path: `${path}.map`, text: `${map}\n` },
    ];
  });
}
