// The campaign in this browser. A change is stored before it is shown, so a reload loses nothing.
import { del, get, set } from "idb-keyval";
import type { View } from "../../campaign/index.js";
import { Runner } from "../runner.js";
import type { Form, Texts, Topic } from "../workers/offers.js";
import type { Command, Kept, Table, TrackerJobs } from "../workers/tracker.js";

const KEY = "malady.campaign.v1";
export const PAGE_OF_ROWS = 150;

class Session {
  view: View = "gm";
  rows = PAGE_OF_ROWS;
  project: Texts["project"] = [];
  /** Set once the browser has refused to store it. It then lives only here. */
  unsaved: { kept: Kept | undefined } | undefined;
  private readonly runner = new Runner<TrackerJobs>("tracker");
  private queue: Promise<unknown> = Promise.resolve();

  /** Read afresh each time, since another tab may have changed it. */
  private async kept(): Promise<Kept | undefined> {
    return this.unsaved ? this.unsaved.kept : get<Kept>(KEY).catch(() => undefined);
  }

  async text(): Promise<string | undefined> {
    return (await this.kept())?.text;
  }

  send(command: Command): Promise<Table> {
    return this.inTurn(async () => {
      const table = await this.run(await this.kept(), command);
      if (command.kind !== "look") await this.store(table.kept);
      return table;
    });
  }

  /** A text that does not open changes nothing. With none, a new campaign starts. */
  replace(text: string | undefined): Promise<Table> {
    return this.inTurn(async () => {
      const kept = text === undefined ? undefined : { text };
      const table = await this.run(kept, { kind: "look" });
      await this.store(kept);
      return table;
    });
  }

  forms(topic: Topic, texts: Texts): Promise<Form[]> {
    return this.inTurn(async () =>
      this.runner.run("forms", { text: await this.text(), topic, texts }, GAMES),
    );
  }

  private run(kept: Kept | undefined, command: Command): Promise<Table> {
    const { project, view, rows } = this;
    return this.runner.run("table", { kept, project, command, view, rows }, GAMES);
  }

  private async store(kept: Kept | undefined): Promise<void> {
    try {
      await (kept ? set(KEY, kept) : del(KEY));
      this.unsaved = undefined;
    } catch {
      this.unsaved = { kept };
    }
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }
}

export const session = new Session();
