import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import { type Command, Option } from "commander";
import { CARD_FORMATS, cardOf, cardsOf, renderBooklet, renderCard } from "../../cards/index.js";
import { check } from "../../check/index.js";
import type { Definition } from "../../check/program/index.js";
import { choose, InputError } from "../../project/errors.js";
import { EXTENSION, isFolder, resolveTyped, sourcesAt } from "../../project/files.js";
import { readSources, selectPaths } from "../../project/project.js";
import { stopOnErrors } from "../failure.js";
import { fromFlag } from "../flags.js";
import { findDefinition, openProgram, wrongKind } from "../lookup.js";
import { print } from "../output.js";

interface Flags {
  readonly from: string[];
  readonly format: string;
  readonly diagram?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
}

export default function define(command: Command): void {
  command
    .argument("<NAME|PATH>", "an entry; or a file or folder, for a booklet of what it holds")
    .option("--format <FORMAT>", `one of: ${CARD_FORMATS.join(", ")}`, "text")
    .option("--diagram", "draw the stages and outcomes")
    .option("--all", "with a game's NAME, make a booklet of the whole game")
    .addOption(fromFlag())
    .addOption(new Option("--json", "the same as --format json").conflicts("format"))
    .action(show);
}

function definitionsAt(path: string, from: readonly string[]): readonly Definition[] {
  const { files, context } = selectPaths([path]);
  const added = from.length > 0 ? selectPaths(from).files : [];
  const others = [...new Set([...context, ...added])].filter((file) => !files.includes(file));
  const sources = readSources({ files, context: others });
  const { diagnostics, definitions } = check(sources.files, sources);
  stopOnErrors(diagnostics);
  if (definitions.length === 0) throw new InputError(`"${path}" declares nothing to show.`);
  return definitions;
}

function definitionsNamed(name: string, { from, all }: Flags): readonly Definition[] {
  const program = openProgram(from);
  const definition = findDefinition(program, name);
  if (!all) return [definition];
  if (definition.kind !== "system") throw wrongKind(definition, "a game");
  const definitions = program.names(definition.id).flatMap((each) => program.find(each) ?? []);
  stopOnErrors(program.diagnostics);
  return [...new Set([definition, ...definitions])];
}

/** A bare word is a NAME even if a folder or a saved card has it too, unless sources lie there. */
function isPath(target: string, { all }: Flags): boolean {
  if (target.endsWith(EXTENSION) || /^[./]|[/\\]$/.test(target)) return true;
  const path = resolveTyped(target);
  if (isFolder(path)) return !all && sourcesAt(path).length > 0;
  return existsSync(path) && extname(path) !== "";
}

function show(target: string, flags: Flags): void {
  const format = flags.json ? "json" : choose(flags.format, CARD_FORMATS, "format");
  const path = resolveTyped(target);
  const byPath = isPath(target, flags);
  const definitions = byPath ? definitionsAt(target, flags.from) : definitionsNamed(target, flags);
  const { diagram } = flags;
  if (definitions.length === 1 && !(byPath && isFolder(path))) {
    print(renderCard(cardOf(definitions[0]!, { diagram }), format));
    return;
  }
  // A template is for authors; what it does is on the cards of the afflictions built on it.
  const playable = definitions.filter(({ kind }) => kind !== "template");
  const cards = cardsOf(playable.length > 0 ? playable : definitions, { diagram });
  const games = [...new Set(cards.map(({ game }) => game))];
  print(renderBooklet(cards, format, games.length === 1 ? games[0]! : basename(path, EXTENSION)));
}
