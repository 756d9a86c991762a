import { rmSync } from "node:fs";
import { node } from "../support.mjs";

export const published = true;
export const inputs = ["generated", "tsconfig*.json"];

export default function writeDeclarations() {
  rmSync("dist/types", { recursive: true, force: true });
  node(["node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json"]);
}
