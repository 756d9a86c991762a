// Chevrotain's analysis of the grammar, done when the command is bundled instead of at every start.
import { build } from "esbuild";
import { root } from "./support.mjs";

async function analysedParser() {
  const { outputFiles } = await build({
    entryPoints: ["grammar/parser/declarations.ts"],
    absWorkingDir: root,
    bundle: true,
    write: false,
    globalName: "grammar",
  });
  const { Parser } = new Function(`${outputFiles[0].text}; return grammar;`)();
  return new Parser(false);
}

/** What a lookahead function answers, by the name of each type of token that it accepts. */
function answersOf(decide, types) {
  const answers = types.map((type) => [
    type.name,
    decide.call({ LA: () => ({ tokenTypeIdx: type.tokenTypeIdx }) }),
  ]);
  return Object.fromEntries(answers.filter(([, answer]) => answer !== false));
}

/** The text of a `performSelfAnalysis` that only sets the decisions of the real one. */
export async function recordedAnalysis() {
  const { lookAheadFuncsCache, tokensMap } = await analysedParser();
  const types = Object.values(tokensMap);
  const decisions = [...lookAheadFuncsCache].map(([key, decide]) => [
    key,
    answersOf(decide, types),
  ]);
  return `performSelfAnalysis() {
    this.selfAnalysisDone = true;
    for (const [key, answers] of ${JSON.stringify(decisions)}) {
      this.setLaFuncCache(key, () => answers[this.LA(1).tokenType.name]);
    }
    toFastProperties(this);
  }`;
}
