import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../scripts/clients/programs.mjs";
import { EXAMPLES, ROOT } from "../support.js";

test("the published malady/odds bundles for a browser, and runs in one", async () => {
  execFileSync(process.execPath, ["scripts/bundle.mjs", "--if-stale", "library"], { cwd: ROOT });
  // For this platform, an import of one of Node's modules is an error.
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "malady/odds";', resolveDir: ROOT },
    platform: "browser",
    bundle: true,
    globalName: "malady",
    write: false,
  });
  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  const found = await page.evaluate(
    (files) => globalThis.malady.odds(files, { affliction: "marsh_fever" }),
    EXAMPLES,
  );
  expect(found.method).toBe("exact");
  // 9 or less on 3d6.
  expect(found.outcomes.resisted).toBeCloseTo(81 / 216, 12);
});
