import type { Command } from "commander";
import { wrap } from "../../cards/render/common.js";
import { EXPLANATIONS, TOPICS } from "../../diagnostics/explanations/index.js";
import { nearest } from "../../diagnostics/nearest.js";
import { UsageError } from "../../project/errors.js";
import { jsonFlag } from "../flags.js";
import { print, printJson } from "../output.js";

const WIDTH = 80;

export default function define(command: Command): void {
  command
    .argument("[CODE]", "the code of an error or warning (default: list them)")
    .addOption(jsonFlag())
    .action(explain);
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

function listCodes(): void {
  for (const [topic, explanations] of Object.entries(TOPICS)) {
    const codes = Object.keys(explanations).sort().join(", ");
    print(`${topic}\n${indented(wrap(codes, WIDTH - 2).join("\n"))}\n`);
  }
  print('"malady explain CODE" gives an example of the mistake, and its fix.');
}

function explain(typed: string | undefined, { json }: { json?: boolean }): void {
  const codes = [...EXPLANATIONS.keys()];
  if (typed === undefined) return json ? printJson({ codes }) : listCodes();
  // It may be copied with the brackets that stand round it in a message.
  const code = typed
    .trim()
    .toLowerCase()
    .replace(/^\w*\[|\]:?$/g, "")
    .replace(/[\s_]+/g, "-");
  const explanation = EXPLANATIONS.get(code);
  if (!explanation) {
    const meant = nearest(code, codes) ?? codes.find((each) => code && each.includes(code));
    const advice = meant ? `Did you mean "${meant}"?` : '"malady explain" lists them.';
    throw new UsageError(`There is no code called "${typed}". ${advice}`);
  }
  const { about, mended, abridged, wrong } = explanation;
  if (json) return printJson({ code, about, wrong: abridged ?? wrong, mended });
  const parts = [code, wrap(about, WIDTH).join("\n"), "Wrong:", indented(abridged ?? wrong)];
  print([...parts, "Mended:", indented(mended)].join("\n\n"));
}
