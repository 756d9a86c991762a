import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseExpression } from "../../grammar/parse.js";
import { check } from "../../src/check/index.js";
import { EXPLANATIONS, TOPICS } from "../../src/diagnostics/explanations/index.js";

const root = new URL("../../", import.meta.url);
const context = [
  { path: "lantern.malady", text: readFileSync(new URL("examples/lantern.malady", root), "utf8") },
];

const folder = new URL("src/diagnostics/messages/", root);
const modules = await Promise.all(
  readdirSync(folder).map((name) => import(new URL(name, folder).href)),
);
const messages = modules
  .flatMap(Object.values)
  .filter((value) => typeof value === "function" && value.code);

function diagnose(text, loneValue) {
  if (loneValue) return parseExpression({ path: "value", text }).diagnostics;
  return check([{ path: "example.malady", text }], { context }).diagnostics;
}

test("every code has an explanation, and every explanation a code", () => {
  expect([...EXPLANATIONS.keys()].sort()).toEqual(
    [...new Set(messages.map(({ code }) => code))].sort(),
  );
});

describe.each([...EXPLANATIONS])("%s", (code, { wrong, mended, loneValue }) => {
  test("the wrong example gives just that code", () => {
    const codes = diagnose(wrong, loneValue).map((diagnostic) => diagnostic.code);
    // By its nature, this one follows many others.
    expect(code === "too-many-syntax-errors" ? codes.slice(-1) : codes).toEqual([code]);
  });

  test("the mended example is clean", () => {
    expect(diagnose(mended, loneValue).map(({ message }) => message)).toEqual([]);
  });
});

function entryOf([code, { about, wrong, abridged, mended, loneValue }]) {
  const { severity, message } = diagnose(wrong, loneValue).at(-1);
  return [
    `### ${code}`,
    `${severity === "error" ? "Error" : "Warning"}. ${about}`,
    `\`\`\`text\n${abridged ?? wrong}\n\`\`\``,
    `> ${message}`,
    `\`\`\`${loneValue ? "text" : "malady"}\n${mended}\n\`\`\``,
  ];
}

test("docs/diagnostics.md is up to date (`npx vitest run test/diagnostics -u` rewrites it)", async () => {
  const topics = Object.entries(TOPICS).map(([topic, explanations]) => ({
    topic,
    entries: Object.entries(explanations).sort(([a], [b]) => (a < b ? -1 : 1)),
  }));
  const page = [
    "<!-- Made from src/diagnostics/explanations/ by `npx vitest run test/diagnostics -u`. -->",
    "# Errors and warnings",
    "Every diagnostic has a stable code, and `malady explain CODE` prints its entry. An error stops a build or a run; a warning does not. Each entry has a wrong file, the message that it gets, and the file mended. `lantern` is the small game in [examples/](../examples/lantern.malady).",
    topics
      .map(
        ({ topic, entries }) =>
          `- **${topic}:** ${entries.map(([code]) => `[${code}](#${code})`).join(", ")}`,
      )
      .join("\n"),
    ...topics.flatMap(({ topic, entries }) => [`## ${topic}`, ...entries.flatMap(entryOf)]),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../docs/diagnostics.md");
});
