// A user's program. scripts/test-installs.mjs compiles and runs it against the installed package.
import { compile } from "malady";
import bundledRabies from "malady/catalogue/morrow/rabies";
import { DAY, MaladyError, restoreWorld, World } from "malady/runtime";
import morrow from "./generated/morrow.js";
import bogChill from "./generated/morrow/bog_chill.js";

function expect(what: string, holds: boolean): void {
  if (!holds) throw new Error(`Expected that ${what}.`);
}

const world = new World({ seed: 1 });
const subject = world.add(morrow, { stats: { CON: 12 } });
const chill = subject.expose(bogChill);
chill.treat("hot_broth");
world.advanceTo(DAY);
expect("hot broth ends the chill in an hour", chill.endedAt === 3600);

// @ts-expect-error A misspelt treatment is no treatment.
chill.refusal("hot_borth");

subject.expose(bundledRabies);
const definitions = [morrow, bogChill, bundledRabies];
const restored = restoreWorld(JSON.parse(JSON.stringify(world)), definitions);
expect("a bundled entry joins a generated system", restored.subjects[0]!.cases.length === 2);

const compiled = compile([{ path: "mine.malady", text: "use morrow\naffliction mine is rabies" }]);
expect("the source compiles", compiled.ok);
expect("it runs", subject.expose(compiled.affliction("morrow/mine")).name === "morrow/mine");
const paths = (await compiled.emit()).map(({ path }) => path);
expect("it is emitted", paths.includes("morrow/mine.ts"));

let refusal: unknown;
try {
  compiled.affliction("morrow/mien");
} catch (error) {
  refusal = error;
}
expect("the compiler shares the runtime", refusal instanceof MaladyError);
