import { root } from "../../scripts/support.mjs";
import { againstBareNode } from "../support.mjs";

export default async () => ({
  measure: "`malady check` on one file, cold, against `node -e 0`",
  ...(await againstBareNode(["check", "examples/marsh-fever.malady"], root, 2.5)),
});
