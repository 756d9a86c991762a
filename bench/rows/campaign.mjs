import { statSync } from "node:fs";
import { join } from "node:path";
import { bestTimes, COMMAND, importSource, ms, runNode, scratchFolder } from "../support.mjs";

const DAY = 86_400;
const PARTY = ["Ana", "Bo", "Cy", "Di"];

/** Four characters and a command every day. Each is exposed once a month, and healed every week. */
function play(Campaign, library, years) {
  const campaign = Campaign.start({ seed: 1 });
  const each = (action) =>
    campaign.act(
      PARTY.map((who) => ({ ...action, who })),
      { library },
    );
  each({ type: "add", system: "lantern", stats: { Life: 100 } });
  for (let day = 0; day < 365 * years; day++) {
    if (day % 30 === 0) each({ type: "expose", affliction: "lantern/marsh_fever" });
    if (day % 7 === 0) each({ type: "heal", stat: "Life", amount: 100 });
    campaign.act({ type: "advance", by: DAY });
  }
  return campaign.toText();
}

export default async () => {
  const { Campaign, readSource, sourcesAt } = await importSource(`
    export { Campaign } from "./src/campaign/index.ts";
    export { readSource, sourcesAt } from "./src/project/files.ts";`);
  const library = { files: sourcesAt("examples").map((path) => readSource(path)) };
  const files = [1, 10].map((years) => ({
    path: `${years}.json`,
    text: play(Campaign, library, years),
  }));
  const folder = scratchFolder(files);
  const [small, large] = files.map(({ path }) => statSync(join(folder, path)).size / 1000);
  const advance =
    ({ path }) =>
    () =>
      runNode([COMMAND, "campaign", "advance", "1 day", "--file", path], folder);
  const [short, long] = await bestTimes(files.map(advance), 10);
  const result = (what, ratio, detail) => ({
    measure: `${what} of a campaign of ten game years, against one of one year`,
    reach: "within 10 times",
    measured: `${ratio.toFixed(2)} times`,
    met: ratio <= 10,
    detail,
  });
  return [
    result("the file", large / small, `${large.toFixed(0)} kB against ${small.toFixed(0)} kB`),
    result("a cold `advance`", long / short, `${ms(long)} against ${ms(short)}, best of 10`),
  ];
};
