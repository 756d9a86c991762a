// Makes Chevrotain start sooner in the command's bundles, and parse just as it did. It can then
// no longer validate the grammar, which the tests do with the published one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { recordedAnalysis } from "./lean-lookahead.mjs";
import { root } from "./support.mjs";

/** By file: pairs of what is there and what takes its place. */
const EDITS = {
  // It fills a table for all 65,536 characters with this sum.
  "scan/lexer.js": [
    [": charCodeToOptimizedIdxMap[charCode];", ": 255 + ~~(charCode / 255);"],
    ["initCharCodeToOptimizedIndexMap();", ""],
  ],
  // Every token says what it starts with, so no pattern is parsed.
  "scan/reg_exp_parser.js": [["new RegExpParser()", "undefined"]],
  // No token has a category, and looking for them takes a dozen arrays for each.
  "scan/tokens.js": [
    [/const tokenTypesAndParents = [^]*?^\}/m, "assignTokenDefaultProps(tokenTypes); }"],
  ],
  // A deletion makes the prototype a hash table, which takes its 200 methods without being copied.
  "parse/parser/utils/apply_mixins.js": [
    ["baseCtors.forEach(", "delete derivedCtor.prototype.constructor; baseCtors.forEach("],
  ],
  // The grammar is never recorded, so what records it or reads the record can go.
  "parse/parser/parser.js": [
    [/^ {4}performSelfAnalysis\(\) \{[^]*?^ {4}\}/m, await recordedAnalysis()],
    ["that.initGastRecorder(config);", "that.RECORDING_PHASE = false;"],
    ["that.initContentAssist();", ""],
    [/ContentAssist,\s+GastRecorder,/, ""],
  ],
  "parse/parser/traits/error_handler.js": [[/getLookaheadPathsForOr\(.*\)/, "[]"]],
  "parse/grammar/llk_lookahead.js": [[/export class [^]*/, "export class LLkLookaheadStrategy {}"]],
};

function edited(path, edits) {
  return edits.reduce(
    (text, [before, after]) => {
      if (text.split(before).length !== 2) throw new Error(`${path} must hold \`${before}\` once.`);
      return text.replace(before, () => after);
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
