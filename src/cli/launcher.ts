#!/usr/bin/env node
// Starts the bundled command from V8's code cache, which spares it compiling on every run.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

/** Set by the bundler. V8 itself compares only the lengths of sources. */
declare const BUNDLE_HASH: string;

const command = process.argv[2];
// Editors and hooks run `check` all day, so it has a small bundle of its own.
const bundle = `${__dirname}/${command === "check" ? "check" : "commands"}`;
const filename = `${bundle}.cjs`;
const cacheFile = `${bundle}-${BUNDLE_HASH}-${process.versions.v8}-${process.arch}.cache`;
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });

// A cache holds only the functions that have run, and these commands run what most others need.
if (!cachedData && (command === "check" || command === "run" || command === "build")) {
  process.on("exit", (status) => {
    if (status !== 0) return;
    try {
      writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
      renameSync(`${cacheFile}.${process.pid}`, cacheFile);
    } catch {
      // An installation that cannot be written to starts a little more slowly.
    }
  });
}

script.runInThisContext()(require, filename, __dirname);
