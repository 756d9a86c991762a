// Usage: node scripts/setup.mjs [TARGET…]
// Makes a fresh clone ready: installs the packages if need be, then bundles the stale targets.
import { install, node, root } from "./support.mjs";

install(root);
const targets = process.argv.slice(2);
if (targets.length > 0) node(["scripts/bundle.mjs", "--if-stale", ...targets]);
