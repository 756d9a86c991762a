// What holds for every command: one syntax for a value, and one form for a failure.
import { expect, test } from "vitest";
import { FEVER, project } from "./support.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const FILES = {
  ...FEVER,
  "more.malady": `use lantern
    affliction drag { duration 1 year; treatment long_rest "A Good Sleep" { recover } }
    affliction dusk { duration until(20 hours) }
    template slow { duration 1 day }
    remedy tonic "Red Tonic" { heal 1 Life }`,
};

function party() {
  const made = project(FILES);
  const campaign = (...args) => made.json("campaign", ...args);
  campaign("start");
  campaign("add", "Ana", "--game", "Lantern");
  return { ...made, campaign };
}

test.each([
  ["2 days 3 hours", 2 * DAY + 3 * HOUR],
  ["2 days, 3 hours", 2 * DAY + 3 * HOUR],
  ["2 days + 3 hours", 2 * DAY + 3 * HOUR],
  ["2 x 3 days", 6 * DAY],
  ["0", 0],
])("the duration %s is the same to run and campaign", (typed, seconds) => {
  const { json, campaign } = party();
  expect(json("run", "drag", "--for", typed).seconds).toBe(seconds);
  expect(campaign("advance", typed).now).toBe(seconds);
});

test.each(["18:00", "18 hours"])("the time of day %s is the same to run and campaign", (typed) => {
  const { json } = project(FILES);
  expect(json("run", "dusk", "--clock", typed).seconds).toBe(2 * HOUR);
  expect(json("campaign", "start", "--clock", typed).now).toBe(18 * HOUR);
});

test.each(["Long-Rest", "a good sleep"])("%s names a treatment to run and campaign", (typed) => {
  const { json, campaign } = party();
  expect(json("run", "drag", "--treat", `${typed}@1 day`)).toMatchObject({
    outcome: "recovered",
    seconds: DAY,
  });
  campaign("expose", "Ana", "drag");
  expect(campaign("treat", "Ana", typed).characters[0].cases[0].outcome).toBe("recovered");
});

test.each([
  [["campaign", "--json"], 2, "Name a command."],
  [["list", "--gam", "x", "--json"], 2, 'Unknown option "--gam". Did you mean --game?'],
  [["show", "marsh_feve", "--format", "json"], 2, 'Did you mean "lantern/marsh_fever"?'],
  [["odds", "drag", "--svg", "a.svg", "--chart", "outcome", "--json"], 2, 'mean "outcomes"?'],
  [["campaign", "start", "--clock", "6pm", "--json"], 2, "such as 18:30"],
  [["run", "drag", "--clock", "18:75", "--json"], 2, "such as 18:30"],
  [["run", "marsh_fever", "--rolls", "15", "--json"], 1, "1d3 for onset"],
])("%j fails as JSON", (args, wanted, message) => {
  const { status, stdout } = project(FILES).run(...args);
  expect(JSON.parse(stdout)).toMatchObject({
    error: expect.stringContaining(message),
    diagnostics: [],
  });
  expect(status).toBe(wanted);
});

test("list gives every entry its type", () => {
  const { stdout } = project(FILES).run("list");
  expect(stdout).toMatch(/^morrow\/rabies +affliction +disease +Rabies$/m);
  expect(stdout).toMatch(/^lantern\/slow +template /m);
});

test("a character's status lists remedies, and does without them if the project is broken", () => {
  const { run, write, campaign } = party();
  expect(run("campaign", "status", "Ana").stdout).toMatch(/remedies +tonic \(Red Tonic\)/);
  expect(campaign("status", "Ana", "--players").characters[0].remedies).toBeUndefined();
  write("malady.json", "{");
  expect(run("campaign", "status", "Ana")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Ana (lantern)"),
    stderr: expect.stringContaining("Remedies are not listed"),
  });
});

test("a renamed character keeps their cases, and undo brings the old name back", () => {
  const { campaign } = party();
  campaign("add", "Bo");
  campaign("expose", "Ana", "drag");
  expect(campaign("rename", "Ana", "bo")).toMatchObject({
    status: 2,
    error: "Bo is already in the party.",
  });
  expect(campaign("rename", "ana", " Zoë ").characters[0]).toMatchObject({
    name: "Zoë",
    cases: [{ name: "lantern/drag" }],
  });
  expect(campaign("log", "zoe").events[0]).toMatchObject({ who: "Zoë", text: "joins the party" });
  expect(campaign("rename", "Bo", "BO").characters[1].name).toBe("BO");
  expect(campaign("undo", "2").characters.map(({ name }) => name)).toEqual(["Ana", "Bo"]);
});
