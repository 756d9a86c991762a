// The campaign in this browser. A change is stored before it is shown, so a reload loses nothing.
import { del, get, set } from "idb-keyval";
import type { View } from "../../campaign/index.js";
import { Runner } from "../runner.js";
import type { Form, Texts, Topic } from "../workers/offers.js";
import type { Command, Table, TrackerJobs } from "../workers/tracker.js";

const KEY = "malady.campaign";
export const PAGE_OF_ROWS = 150;

class Session {
  view: View = "gm";
  rows = PAGE_OF_ROWS;
  /** Set once the browser has refused to store it. It then lives only here. */
  unsaved: { text: string | undefined } | undefined;
  private readonly runner = new Runner<TrackerJobs>("tracker");
  private queue: Promise<unknown> = Promise.resolve();

  /** Read afresh each time, since another tab may have changed it. */
  async text(): Promise<string | undefined> {
    return this.unsaved ? this.unsaved.text : get<string>(KEY).catch(() => undefined);
  }

  send(command: Command): Promise<Table> {
    return this.inTurn(async () => {
      const table = await this.run(await this.text(), command);
      if (command.kind !== "look") await this.store(table.text);
      return table;
    });
  }

  /** A text that does not open changes nothing. With none, a new campaign starts. */
  replace(text: string | undefined): Promise<Table> {
    return this.inTurn(async () => {
      const table = await this.run(text, { kind: "look" });
      await this.store(text);
      return table;
    });
  }

  forms(topic: Topic, texts: Texts): Promise<Form[]> {
    return this.inTurn(async () =>
      this.runner.run("forms", { text: await this.text(), topic, texts }, GAMES),
    );
  }

  private run(text: string | undefined, command: Command): Promise<Table> {
    return this.runner.run("table", { text, command, view: this.view, rows: this.rows }, GAMES);
  }

  private async store(text: string | undefined): Promise<void> {
    try {
      await (text === undefined ? del(KEY) : set(KEY, text));
      this.unsaved = undefined;
    } catch {
      this.unsaved = { text };
    }
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }
}

export const session = new Session();
