import type * as Syntax from "../../../grammar/syntax.js";
import { altered, environment, type Game } from "../environment.js";
import { keywordOf, reportMisplaced } from "../mistakes.js";
import type { Statement, Test } from "../program/index.js";
import { blocksOf, eachStatement } from "../program/walk.js";
import { Reporter } from "../workspace/session.js";
import { checkBlock } from "../statements/blocks.js";

const PREPARATIONS = new Set<Statement["kind"]>(["subject", "healer", "rolls", "answers"]);

export function checkTest(game: Game, node: Syntax.Test): Test {
  const reporter = new Reporter(game.session, node);
  const env = altered(environment(game, reporter, "test"), { test: { exposed: [] } });
  const body = checkBlock(env, node.body.entries);
  const reportIfSubject = ({ kind, at }: Statement): void => {
    if (kind === "subject") reportMisplaced(env, keywordOf(at), kind, "test-start");
  };
  let started = false;
  for (const statement of body) {
    if (started) reportIfSubject(statement);
    for (const inner of blocksOf(statement)) eachStatement(inner, reportIfSubject);
    started ||= !PREPARATIONS.has(statement.kind) && statement.kind !== "let";
  }
  reporter.publish();
  return { kind: "test", title: node.title.text, system: game.system, at: node, body };
}
