import { Campaign } from "../../src/campaign/index.js";
import { EXAMPLES } from "../support.js";

export const FEVER = "lantern/marsh_fever";
export const VENOM = "lantern/adder_venom";

/** The examples, with each `[old, new]` replaced, and any more text under `use lantern`. */
export function libraryWith(edits = [], more = "") {
  const edit = (text) => edits.reduce((edited, [old, now]) => edited.replace(old, now), text);
  const files = EXAMPLES.map(({ path, text }) => ({ path, text: edit(text) }));
  return { files: [...files, { path: "more.malady", text: `use lantern\n${more}` }] };
}

/** Ana and Bo. Every action goes through the text, as it does between commands. */
export function table({ dice = "table", library = libraryWith(), seed = 1 } = {}) {
  const game = {
    library,
    campaign: Campaign.start({ dice, seed }),
    act(action, ...answers) {
      const result = game.campaign.act(action, { library: game.library, answers });
      game.campaign = Campaign.open(game.campaign.toText());
      return result;
    },
    expose: (who, affliction, ...rolls) => game.act({ type: "expose", who, affliction }, ...rolls),
    advance: (by, ...rolls) => game.act({ type: "advance", by }, ...rolls),
    of: (who, view) => game.campaign.status(view).characters.find(({ name }) => name === who),
    life: (who) => game.of(who).stats.Life.value,
    file: () => JSON.parse(game.campaign.toText()),
  };
  for (const who of ["Ana", "Bo"]) game.act({ type: "add", who, system: "lantern" });
  return game;
}
