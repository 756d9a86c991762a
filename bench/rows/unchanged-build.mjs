import { againstBareNode, COMMAND, runNode, scratchFolder } from "../support.mjs";
import { workspace } from "../workspace.mjs";

const DEFINITIONS = 200;

export default async function measure() {
  const settings = { path: "malady.json", text: '{ "out": "generated" }' };
  const folder = scratchFolder([settings, ...workspace(DEFINITIONS)]);
  runNode([COMMAND, "build"], folder);
  return {
    measure: `\`malady build\` of ${DEFINITIONS} definitions with nothing changed, against \`node -e 0\``,
    ...(await againstBareNode(["build"], folder, 4)),
  };
}
