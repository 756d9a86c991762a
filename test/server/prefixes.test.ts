import { expect, test, vi } from "vitest";
import { editorWith, STORED } from "./support.js";

vi.setConfig({ testTimeout: 600_000 });

const REQUESTS = ["hover", "definition", "signatureHelp", "documentHighlight", "foldingRange"];

test.each(Object.keys(STORED))("every prefix of %s gets usable answers", async (name) => {
  const editor = await editorWith();
  const text = STORED[name];
  const { tokenTypes } = editor.capabilities.semanticTokensProvider.legend;
  const whole = await editor.type(text, name).ask("semanticTokens/full");
  // The keywords that begin a line, and the names that refer to something declared earlier.
  const lines = text.split("\n");
  const starts = new Map();
  for (let index = 0, line = 0, column = 0; index < whole.data.length; index += 5) {
    const [down, right, length, type, modifiers] = whole.data.slice(index, index + 5);
    line += down;
    column = down ? right : column + right;
    const start = lines.slice(0, line).join("\n").length + (line ? 1 : 0) + column;
    const word = text.slice(start, start + length);
    const isKeyword = tokenTypes[type] === "keyword";
    const isName = !/^(keyword|number|string|operator|comment)$/.test(tokenTypes[type]);
    const isForward =
      tokenTypes[type] === "struct" && !text.slice(0, start).includes(`stage ${word}`);
    const declares =
      modifiers === 1 || (name === "lantern.malady" && /^(success|failure)$/.test(word));
    if (isKeyword ? down > 0 : isName && !declares && !isForward) starts.set(start + 1, word);
  }
  expect(starts.size).toBeGreaterThan(10);

  const missed = [];
  for (let length = 0; length <= text.length; length++) {
    editor.type(text.slice(0, length), name);
    const [items, symbols, tokens] = await Promise.all([
      ...["completion", "documentSymbol", "semanticTokens/full", "codeLens", ...REQUESTS].map(
        (method) => editor.ask(method),
      ),
      editor.hints(),
    ]);
    expect(symbols).toBeInstanceOf(Array);
    expect(tokens.data.length > 0 || length < 4).toBe(true);
    const word = starts.get(length);
    if (word && !items.some(({ label }) => label.replace(":", "") === word)) {
      missed.push(`${text.slice(0, length).split("\n").at(-1)} → ${word}`);
    }
  }
  expect(missed).toEqual([]);
});
