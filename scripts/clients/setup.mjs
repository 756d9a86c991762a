// Usage: node scripts/clients/setup.mjs [PROGRAM…]
// Installs whichever of the programs that test/clients/ drives are missing.
import { findProgram, PROGRAMS } from "./programs.mjs";

const asked = process.argv.slice(2);
for (const [name, { install }] of Object.entries(PROGRAMS)) {
  if ((asked.length > 0 && !asked.includes(name)) || findProgram(name)) continue;
  console.log(`Installing ${name}…`);
  install(name);
}
