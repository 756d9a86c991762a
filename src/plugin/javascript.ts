// A definition's module as JavaScript, since not every bundler reads TypeScript.
import { dirname, posix, resolve } from "node:path";
import remapping from "@jridgewell/remapping";
import { ts } from "ts-morph";
import type { TransformResult } from "unplugin";
import { emitModule } from "../emit/modules.js";
import type { Unit } from "../emit/printer.js";
import { sourceMapOf } from "../emit/source-map.js";
import { relativePath } from "../project/files.js";

/** `specifierOf` turns the path that another module has in a build into what to import for it. */
export async function javascriptOf(
  unit: Unit,
  specifierOf: (modulePath: string) => string,
): Promise<TransformResult> {
  const module = await emitModule(unit);
  const linked = module.text.replace(
    /^(import .*|\}) from "(\..*)\.js";$/gm,
    (_, start: string, relative: string) =>
      `${start} from ${JSON.stringify(specifierOf(posix.join(module.path, "..", `${relative}.ts`)))};`,
  );
  const { outputText, sourceMapText } = ts.transpileModule(linked, {
    compilerOptions: {
      module: ts.ModuleKind.ESNext,
      target: ts.ScriptTarget.ES2022,
      sourceMap: true,
    },
  });
  const toSource = sourceMapOf(module, (file) =>
    relativePath(dirname(resolve(unit.at.file.path)), resolve(file.path)),
  );
  return {
    code: outputText.replace(/\/\/# sourceMappingURL=\S*\s*$/, ""),
    map: JSON.parse(remapping([sourceMapText!, toSource], () => null).toString()),
  };
}
