// An entry as if its author had given a template another argument.
import { check } from "../../check/index.js";
import type { SourceFile } from "../../diagnostics/source.js";
import { MaladyError } from "../../runtime/errors.js";
import type { Scenario } from "../../scenario/scenario.js";
import { movedTo } from "../resolving.js";
import type { Sources } from "../sources.js";

/**
 * The entry is renamed, and one built on it takes its name. So a relapse or a second exposure
 * has the new argument too. `written` is the value as source text.
 */
export function withArgument(
  { files, context = [], catalogue }: Sources,
  scenario: Scenario,
  name: string,
  written: string,
): Scenario {
  const { id, at, nameAt } = scenario.affliction;
  const { path, text } = at.file;
  const base = `${id}__as_written`;
  const edited = {
    path,
    text: `${text.slice(0, nameAt.start)}${base}${text.slice(nameAt.end, at.end)}; affliction ${id} is ${base}(${name}: ${written})${text.slice(at.end)}`,
  };
  const swap = (all: readonly SourceFile[]): SourceFile[] =>
    all.map((file) => (file === at.file ? edited : file));
  const program = check([], {
    context: swap([...context, ...files]),
    ...(catalogue && {
      catalogue: {
        systems: () => catalogue.systems(),
        files: (game) => swap(catalogue.files(game)),
      },
    }),
  });
  const moved = movedTo(program, scenario);
  const mistake = program.diagnostics.find(({ severity }) => severity === "error");
  if (mistake) throw new MaladyError("invalid", `${name} cannot be ${written}. ${mistake.message}`);
  return moved;
}
