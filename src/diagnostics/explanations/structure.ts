import { type Explanations, inAffliction, inFile, inSystem, whole } from "./explanation.js";

const FEVER =
  "template fever {\n  duration 3 days\n  var bouts = 0\n  cycle 1 day { bouts += 1 }\n}\n\n";
const RAVING = "template raving needs fever {\n  while bouts >= 2 { effect delirious }\n}\n\n";
const TOLL = "system ember {\n  rule toll(days_ill = 1) = days_ill\n}\n\n";
const LINKS = 60;
const CHAIN = Array.from({ length: LINKS }, (_, n) => `rule step_${n + 1} = step_${n + 2} + 1\n`);

export const STRUCTURE: Explanations = {
  misplaced: inAffliction(
    "This is written where it has no meaning, and the message says where it belongs. Most often a step such as `damage` lacks a block that says when it happens.",
    "damage 1d6 Life",
    "on onset { damage 1d6 Life }",
  ),
  "duplicate-member": inAffliction(
    "An affliction has one `resist`, one `onset`, one `duration` and so on. Its own takes the place of a base's, but it cannot have two of its own.",
    "onset 1 hour\nonset 1 day",
    "onset 1 day",
  ),
  "depends-on-itself": inSystem(
    "Stat defaults, rules and bases cannot lead back to themselves. One of the circle must have a value of its own.",
    "stat Mind = Will\nstat Will = Mind",
    "stat Mind = 10\nstat Will = Mind",
  ),
  "used-before-set": inAffliction(
    "Variables and parameters get their first values in the order written, so each can use only those above it.",
    "var toll = doses * 2\nparameter doses = 1\neffect Wits - toll",
    "parameter doses = 1\nvar toll = doses * 2\neffect Wits - toll",
  ),
  "nothing-to-replace": inFile(
    "`replace` and `remove` act on a member that comes from a base, and no base has this one. A new member needs neither word.",
    `${FEVER}affliction chill is fever {\n  replace var bout = 1\n}`,
    `${FEVER}affliction chill is fever {\n  replace var bouts = 1\n  effect Wits - bouts\n}`,
  ),
  "wrong-replacement": whole(
    "Whatever used the old rule or variable now uses the new one, so the two must fit the same places: the same inputs, and the same sort of value.",
    `${TOLL}affliction chill {\n  duration 3 days\n  replace rule toll = 3\n}`,
    `${TOLL}affliction chill {\n  duration 3 days\n  replace rule toll(days_ill = 1) = 3\n}`,
  ),
  "missing-base": inFile(
    "A template that `needs` another is a mix-in: it uses the other's names, and so comes after it in the list.",
    `${FEVER}${RAVING}affliction chill is raving`,
    `${FEVER}${RAVING}affliction chill is fever, raving`,
  ),
  "base-does-not-fit": inFile(
    "The base is right by itself, but not with what this affliction has replaced, removed or given it. The message goes on to say what broke.",
    `${FEVER}affliction chill is fever {\n  remove var bouts\n}`,
    `${FEVER}affliction chill is fever {\n  remove var bouts\n  remove cycle\n}`,
  ),
  "invalid-definition": inSystem(
    "A check, table, hook or input lacks something that every one of its sort needs. The message says what.",
    "check(target) rolls 3d6 {\n  success when natural <= target\n}",
    "check(target) rolls 3d6 {\n  success when natural <= target\n  failure\n}",
  ),
  "stage-number": inAffliction(
    "A stage that is named by a number must have that place, counting its bases' stages, so that `goto 2` can mean only one thing.",
    "stage 1 lasts 1 day { effect Wits - 1 }\nstage 3 { effect Wits - 2 }",
    "stage 1 lasts 1 day { effect Wits - 1 }\nstage 2 { effect Wits - 2 }",
  ),
  "too-complex": inFile(
    "There are limits on how many bases, terms and links between rules one definition can have, far above what a game needs. The message names the one that was passed.",
    `${CHAIN.join("")}rule step_${LINKS + 1} = Grit`,
    `rule step_1 = Grit + ${LINKS}`,
    `rule step_1 = step_2 + 1\nrule step_2 = step_3 + 1\n// … and so on, to …\nrule step_${LINKS + 1} = Grit`,
  ),
};
