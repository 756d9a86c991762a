// The subcommands that act on characters.
import type { Command } from "commander";
import type { Action, Campaign, CaseStatus } from "../../campaign/index.js";
import { fullName, type Input, type System } from "../../check/program/index.js";
import { UsageError } from "../../project/errors.js";
import type { Value, Values } from "../../runtime/definition.js";
import { fromFlag, repeatable, statFlag } from "../flags.js";
import { findAffliction, findDefinition, loosely } from "../lookup.js";
import {
  expectRequired,
  inFlag,
  readDuration,
  readSettings,
  readStats,
  readWhole,
  readWith,
  settingsOfInputs,
  settingsOfMembers,
} from "../values.js";
import { play, type Flags } from "./playing.js";
import { chooseId, readCase, readParty, statusOf, type Character, type Today } from "./reading.js";
import { acting } from "./subcommand.js";

interface Given extends Flags {
  readonly with: readonly string[];
  readonly stat: readonly string[];
  readonly healer: readonly string[];
  readonly system?: string;
  readonly vector?: string;
  readonly case?: string;
  readonly for?: string;
  readonly outcome: string;
}

interface Scene extends Character {
  readonly campaign: Campaign;
  readonly today: Today;
}

/** Takes an action for each character named. */
function playEach(who: string, flags: Flags, plan: (scene: Scene) => Action | []): Promise<void> {
  return play(flags, (campaign, today) =>
    readParty(campaign, who).flatMap((character) => plan({ ...character, campaign, today })),
  );
}

function readInputs(flags: Given, inputs: readonly Input[], system: System): Values {
  const given = readWith(flags.with, settingsOfInputs(inputs), system);
  expectRequired(inputs, given, (name) => `--with ${name}=VALUE`);
  return given;
}

function openCases(scene: Scene): CaseStatus[] {
  return statusOf(scene.campaign, scene).cases.filter(({ outcome }) => outcome === "ongoing");
}

function add(name: string, flags: Given): Promise<void> {
  return play(flags, (campaign, today) => {
    const system = today.system(flags.system, campaign);
    const stats = readStats("--stat", flags.stat, system);
    const given = readWith(flags.with, settingsOfMembers(system.members), system);
    return { type: "add", who: name, system: system.id, stats, with: given };
  });
}

function expose(who: string, typed: string, flags: Given): Promise<void> {
  return playEach(who, flags, ({ name, system, today }) => {
    const affliction = findAffliction(today.program, typed, system.id);
    const vector = flags.vector && chooseId(flags.vector, affliction.vectors, "vector");
    const given = readWith(flags.with, settingsOfMembers(affliction.members), affliction.system);
    return { type: "expose", who: name, affliction: fullName(affliction), vector, with: given };
  });
}

function readHealer({ healer }: Given, { campaign, system }: Scene): Values | string {
  const isName = healer.length === 1 && !healer[0]!.includes("=");
  return isName ? campaign.character(healer[0]!).name : readStats("--healer", healer, system);
}

function treatment(scene: Scene, typed: string | undefined, flags: Given): Action {
  const { name: who, system, today } = scene;
  const open = openCases(scene);
  const cases = flags.case === undefined ? open : [readCase(who, open, flags.case)];
  const offered = cases.flatMap(({ id }) =>
    scene.cases.get(id!)!.treatments.map((one) => ({ ...one, case: id! })),
  );
  const called = (wanted: string): (typeof offered)[number] | undefined =>
    offered.findLast(({ id, title }) => [id, title].map(loosely).includes(loosely(wanted)));
  const everything = (): string[] => [
    ...new Set([...offered.map(({ id }) => id), ...today.remedies(system)]),
  ];
  if (typed === undefined) {
    throw new UsageError(
      `Name a treatment or remedy. ${who} can have: ${everything().join(", ") || "none"}.`,
    );
  }
  const bare = typed.trim().normalize().replace(`${system.id}/`, "");
  // Finding every remedy checks the whole game, so it waits for a name that is not exact.
  const isKnown = called(bare) ?? today.program.find(`${system.id}/${bare}`)?.kind === "remedy";
  const id = isKnown ? bare : chooseId(bare, everything(), `treatment or remedy for ${who}`);
  const own = called(id);
  const dose = { who, healer: readHealer(flags, scene) };
  if (own) {
    const given = readInputs(flags, own.inputs, system);
    return { type: "treat", ...dose, case: own.case, treatment: own.id, with: given };
  }
  const remedy = findDefinition(today.program, `${system.id}/${id}`);
  const given = readInputs(flags, "inputs" in remedy ? remedy.inputs : [], system);
  return { type: "give", ...dose, remedy: fullName(remedy), with: given };
}

function set(who: string, pairs: string[], flags: Given): Promise<void> {
  return playEach(who, flags, ({ name, system, cases }) => {
    const settings = [...cases.values(), system].flatMap(({ members }) =>
      settingsOfMembers(members, "circumstance"),
    );
    if (pairs.length === 0) {
      const known = [...new Set(settings.map((setting) => setting.name))].join(", ") || "none";
      throw new UsageError(
        `Give NAME=VALUE, for a stat or one of ${name}'s circumstances: ${known}.`,
      );
    }
    const stats = system.stats.map(
      (stat) => ({ name: stat.name, type: { kind: "number" } }) as const,
    );
    const read = (text: string): [string, Value][] =>
      Object.entries(readSettings(text, [...settings, ...stats], "circumstance or stat", system));
    const given = pairs.flatMap((pair) => inFlag("set", pair, read));
    const those = (circumstances: boolean): Values =>
      Object.fromEntries(
        given.filter(([key]) => settings.some((one) => one.name === key) === circumstances),
      );
    return { type: "set", who: name, with: those(true), stats: those(false) };
  });
}

function report(who: string, typed: string, flags: Given): Promise<void> {
  return playEach(who, flags, ({ name, system, cases }) => {
    const events = [...cases.values(), system].flatMap((definition) => definition.events);
    const event = chooseId(typed, [...new Set(events.map(({ id }) => id))], `event for ${name}`);
    const { inputs } = events.find(({ id }) => id === event)!;
    return { type: "report", who: name, event, with: readInputs(flags, inputs, system) };
  });
}

function changeStat(type: "damage" | "heal") {
  return (who: string, first: string, second: string, flags: Given): Promise<void> =>
    playEach(who, flags, ({ name, system }) => {
      const [amount, typed] = /^\d+$/.test(second) ? [second, first] : [first, second];
      const stats = system.stats.map((stat) => stat.name);
      return { type, who: name, stat: chooseId(typed, stats, "stat"), amount: readWhole(amount) };
    });
}

function changeCondition(type: "gain" | "lose") {
  return (who: string, typed: string, level: string | undefined, flags: Given): Promise<void> =>
    playEach(who, flags, ({ name, system }) => {
      const condition = chooseId(typed, system.conditions, "condition");
      const value = level === undefined ? undefined : readWhole(level);
      const read = (text: string): number => readDuration(text, system);
      const lasting = flags.for === undefined ? undefined : inFlag("--for", flags.for, read);
      return { type, who: name, condition, value, lasting };
    });
}

function end(who: string, typed: string | undefined, flags: Given): Promise<void> {
  return playEach(who, flags, (scene) => {
    const { id } = readCase(scene.name, openCases(scene), typed);
    const outcome = chooseId(flags.outcome, scene.system.outcomes.values.slice(1), "outcome");
    return { type: "end", who: scene.name, case: id!, outcome };
  });
}

function diagnose(who: string, typed: string | undefined, flags: Given): Promise<void> {
  return playEach(who, flags, (scene) => {
    const hidden = statusOf(scene.campaign, scene).cases.filter(({ diagnosed }) => !diagnosed);
    if (hidden.length === 0) throw new UsageError(`${scene.name} has nothing undiagnosed.`);
    const open = hidden.filter(({ outcome }) => outcome === "ongoing");
    const likely = typed === undefined && open.length > 0 ? open : hidden;
    return { type: "diagnose", who: scene.name, case: readCase(scene.name, likely, typed).id! };
  });
}

export function addPartyCommands(parent: Command): void {
  const on = (name: string, summary: string): Command =>
    acting(parent, name, summary).argument("<WHO>", 'a character, several with commas, or "all"');
  const inputs = (what: string): ReturnType<typeof repeatable> =>
    repeatable("--with <NAME=VALUE>", what);
  const aCase = "its number or affliction (default: the only one)";

  acting(parent, "add", "add a character")
    .argument("<NAME>")
    .option("--system <SYSTEM>", "their game (default: the party's, or the project's only one)")
    .addOption(statFlag())
    .addOption(inputs("a circumstance"))
    .addOption(fromFlag())
    .action(add);
  on("expose", "expose characters to an affliction")
    .argument("<NAME>", "an affliction")
    .option("--vector <VECTOR>", "how it is caught (default: the first that it lists)")
    .addOption(inputs("a parameter or circumstance"))
    .addOption(fromFlag())
    .action(expose);
  on("treat", "give a treatment or remedy")
    .argument("[NAME]", "a treatment or remedy; without one, they are listed")
    .option("--case <CASE>", "its number or affliction (default: the latest with the treatment)")
    .addOption(
      repeatable("--healer <WHO|NAME=N>", "the character who gives it, or a stat of theirs"),
    )
    .addOption(inputs("an input"))
    .addOption(fromFlag())
    .action((who: string, name: string | undefined, flags: Given) =>
      playEach(who, flags, (scene) => treatment(scene, name, flags)),
    );
  on("set", "change circumstances or base stats")
    .argument("[NAME=VALUE...]", "such as resting=true or CON=12")
    .action(set);
  on("report", "report an event").argument("<EVENT>").addOption(inputs("an input")).action(report);
  on("damage", "damage a stat").argument("<N>").argument("<STAT>").action(changeStat("damage"));
  on("heal", "heal a stat").argument("<N>").argument("<STAT>").action(changeStat("heal"));
  on("gain", "give a condition")
    .argument("<CONDITION>")
    .argument("[N]", "its value")
    .option("--for <DURATION>", "how long it lasts (default: for good)")
    .action(changeCondition("gain"));
  on("lose", "take away a gained condition")
    .argument("<CONDITION>")
    .argument("[N]", "how much of its value (default: all)")
    .action(changeCondition("lose"));
  on("end", "end a case by ruling")
    .argument("[CASE]", aCase)
    .option("--outcome <OUTCOME>", "how it ends", "recovered")
    .action(end);
  on("diagnose", "let the players see a case").argument("[CASE]", aCase).action(diagnose);
  const plain =
    (type: "update" | "remove") =>
    (who: string, flags: Given): Promise<void> =>
      playEach(who, flags, ({ name }) => ({ type, who: name }));
  on("update", "move characters to today's text of their system")
    .addOption(fromFlag())
    .action(plain("update"));
  on("remove", "take characters out of the party").action(plain("remove"));
}
