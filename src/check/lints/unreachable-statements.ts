import { unreachableStatement } from "../../diagnostics/messages/lints.js";
import { textOf } from "../../diagnostics/source.js";
import type { Block, Statement } from "../program/index.js";
import type { Survey } from "./survey.js";

export function unreachableStatements(survey: Survey): void {
  for (const block of survey.blocks) {
    if (block.length < 2) continue;
    const index = block.findIndex(leaves);
    const move = block[index];
    const next = block[index + 1];
    if (!move || !next) continue;
    const { file, start } = next.at;
    const { end } = block.at(-1)!.at;
    const after = isMove(move) ? /^\p{L}+/u.exec(textOf(move.at))?.[0] : undefined;
    // Statements written straight in a stage can have its other members between them.
    const remove = { title: "Take it out", span: { file, start, end }, text: "" };
    const fixes = index + 2 === block.length ? [remove] : [];
    survey.report(unreachableStatement({ file, start, end }, { after }, { fixes }));
  }
}

function isMove({ kind }: Statement): boolean {
  return kind === "goto" || kind === "end" || kind === "die" || kind === "result";
}

function alwaysLeaves(block: Block): boolean {
  return block.some(leaves);
}

function leaves(node: Statement): boolean {
  switch (node.kind) {
    case "if":
      return alwaysLeaves(node.otherwise) && alwaysLeaves(node.body);
    case "match":
      return (
        node.rows.some(({ keys }) => keys.length === 0) &&
        node.rows.every(({ body }) => alwaysLeaves(body))
      );
    case "roll":
      return (
        node.arms.every(({ body }) => alwaysLeaves(body)) &&
        node.roll.check.lines.every(({ degree }) =>
          node.arms.some(({ degrees }) => degrees.includes(degree)),
        )
      );
    default:
      return isMove(node);
  }
}
