// Makes Chevrotain start sooner in the command's bundles, and parse just as it did.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./support.mjs";

/** By file: pairs of what is there and what takes its place. */
const EDITS = {
  // It fills a table for all 65,536 characters with this sum.
  "scan/lexer.js": [
    [": charCodeToOptimizedIdxMap[charCode];", ": 255 + ~~(charCode / 255);"],
    ["initCharCodeToOptimizedIndexMap();", ""],
  ],
  // A deletion makes the prototype a hash table, which takes its 200 methods without being copied.
  "parse/parser/utils/apply_mixins.js": [
    ["baseCtors.forEach(", "delete derivedCtor.prototype.constructor; baseCtors.forEach("],
  ],
  // Recording adds and deletes 89 methods, and V8 lays a fast object out afresh for each.
  "parse/parser/parser.js": [
    ["toFastProperties(this);", ""],
    ["this.disableRecording();", "this.disableRecording(); toFastProperties(this);"],
  ],
};

function edited(path, edits) {
  return edits.reduce(
    (text, [before, after]) => {
      if (text.split(before).length !== 2) throw new Error(`${path} must hold \`${before}\` once.`);
      return text.replace(before, after);
    },
    readFileSync(path, "utf8"),
  );
}

export const leanChevrotain = {
  name: "lean-chevrotain",
  setup(bundler) {
    bundler.onResolve({ filter: /^lodash-es$/ }, ({ importer }) =>
      /node_modules.@?chevrotain/.test(importer)
        ? { path: join(root, "scripts/lean-lodash.mjs") }
        : undefined,
    );
    for (const [file, edits] of Object.entries(EDITS)) {
      const filter = new RegExp(`chevrotain/lib/src/${file}$`.replaceAll("/", "."));
      bundler.onLoad({ filter }, ({ path }) => ({ contents: edited(path, edits) }));
    }
  },
};
