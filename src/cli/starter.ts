import type { System } from "../check/program/index.js";
import { STAMP_FILE } from "../project/build-stamp.js";
import type { OutputFile } from "../project/output-folder.js";
import { SETTINGS_FILE } from "../project/settings.js";

export const FIRST_AFFLICTION = "bog_chill";

/** The files of a new project. They take from the game only a stat, a vector and a kind. */
export function starterFiles(system: System): OutputFile[] {
  const stat = system.stats.find(({ skill }) => !skill)!.name;
  const kind = system.kinds.includes("disease") ? "\n  kind disease" : "";
  const affliction = `use ${system.id}

/// A shivering weakness that follows a night in the wet.
affliction ${FIRST_AFFLICTION} "Bog Chill" {${kind}
  vector ${system.vectors.values[0]}
  onset 1d3 days
  effect ${stat} - 1

  cycle 1 day {
    if chance(40%) { recover }
  }

  treatment hot_broth "Hot broth" {
    takes 1 hour
    recover
  }
}

test "hot broth ends the chill" {
  rolls 2 // the days until onset
  expose ${FIRST_AFFLICTION}
  wait 2 days
  expect ${stat} == ${stat}.base - 1
  treat hot_broth
  wait 1 hour
  expect outcome == recovered
}
`;
  return [
    {
      path: SETTINGS_FILE,
      text: '{ "version": 1, "paths": ["afflictions"], "out": "generated" }\n',
    },
    { path: "afflictions/bog-chill.malady", text: affliction },
    { path: ".gitignore", text: `node_modules/\n${STAMP_FILE}\n` },
  ];
}
