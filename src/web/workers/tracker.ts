// The party tracker's work. It keeps nothing: the campaign's text goes in, and comes out changed.
import {
  type Action,
  Campaign,
  describeRequest,
  type Status,
  type View,
} from "../../campaign/index.js";
import { check } from "../../check/index.js";
import type { Answer } from "../../runtime/table-dice.js";
import { clockFace, timeline, words } from "../../scenario/timeline.js";
import { readDuration, type Typed } from "./fields.js";
import { type Form, offersFor, type Texts, type Topic } from "./offers.js";
import type { Line } from "./preview.js";
import { serve } from "./serve.js";

export type Command =
  | { readonly kind: "look" | "undo" | "redo" }
  | { readonly kind: "act"; readonly action: Action; readonly answers?: readonly (Answer | null)[] }
  | { readonly kind: "advance"; readonly by: string }
  /** `title` and `place` say which of the topic's offers was filled in. */
  | {
      readonly kind: "submit";
      readonly topic: Topic;
      readonly place: number;
      readonly title: string;
      readonly typed: Typed;
      readonly texts: Texts;
    };

export interface Table {
  readonly text: string;
  readonly status: Status;
  readonly prompt: string | undefined;
  readonly notices: readonly string[];
  /** The latest moment first. */
  readonly lines: readonly Line[];
  readonly earlier: number;
}

interface Request {
  /** A new campaign has none. */
  readonly text: string | undefined;
  readonly view: View;
  readonly rows: number;
  readonly command: Command;
}

function open(text: string | undefined): Campaign {
  return text === undefined ? Campaign.start() : Campaign.open(text);
}

/** A time may be in a unit of any character's game. */
function secondsOf(text: string, campaign: Campaign): number {
  const plain = check([{ path: "", text: "system plain {}" }]).find("plain");
  const systems = campaign.status().characters.map(({ name }) => campaign.character(name).system);
  let problem: unknown;
  for (const system of systems.length > 0 || plain?.kind !== "system" ? systems : [plain]) {
    try {
      return readDuration("Time to pass", text, system);
    } catch (error) {
      problem ??= error;
    }
  }
  throw problem;
}

/** Gives what the game master should be told. */
function carryOut(campaign: Campaign, command: Command): readonly string[] {
  switch (command.kind) {
    case "look":
      return [];
    case "undo":
      return [`Undone: ${campaign.undo()}.`];
    case "redo":
      return [`Done again: ${campaign.redo()}.`];
    case "act":
      return campaign.act(command.action, { answers: command.answers }).notices;
    case "advance":
      return campaign.act({ type: "advance", by: secondsOf(command.by, campaign) }).notices;
    case "submit": {
      const offer = offersFor(campaign, command.topic, command.texts)[command.place];
      if (offer?.title !== command.title)
        throw new Error("The campaign has changed in another tab. Try again.");
      return campaign.act(offer.actions(command.typed), { library: offer.library }).notices;
    }
  }
}

function table({ text, view, rows, command }: Request): Table {
  const campaign = open(text);
  const notices = carryOut(campaign, command);
  const status = campaign.status(view);
  const all = timeline(campaign.log(view));
  const lines = all
    .slice(-rows)
    .sort((a, b) => b.time - a.time)
    .map(({ time, of, roll, happened, events: [first] }) => ({
      when: clockFace(time, time % 60 !== 0),
      who: campaign.nameOf(first!.subject) + (of.includes("/") ? ` · ${words(of)}` : ""),
      roll,
      happened,
    }));
  const prompt = status.pending && describeRequest(status.pending);
  return {
    text: campaign.toText(),
    status,
    prompt,
    notices,
    lines,
    earlier: all.length - lines.length,
  };
}

function forms({
  text,
  topic,
  texts,
}: {
  text: string | undefined;
  topic: Topic;
  texts: Texts;
}): Form[] {
  return offersFor(open(text), topic, texts).map(({ actions, library, ...form }) => form);
}

const jobs = { table, forms };
export type TrackerJobs = typeof jobs;
serve(jobs);
