import fc from "fast-check";
import * as prettier from "prettier";
import { describe, expect, test } from "vitest";
import { tokensOf } from "../../grammar/parse.js";
import { format } from "../../src/format/index.js";
import * as plugin from "../../src/format/plugin.js";
import { runs } from "../fuzzing.js";
import { EVERYTHING, EXAMPLES, fileOf, inBody, meaningOf, parseText } from "../grammar/support.js";

const commentsOf = (text) =>
  tokensOf(fileOf(text))
    .filter(({ role }) => role === "comment")
    .map((comment) => comment.text.trimEnd());
const parses = (text) => parseText(text).diagnostics.length === 0;

async function expectSound(text, printWidth = 100) {
  const run = (source) =>
    prettier.format(source, { parser: "malady", plugins: [plugin], printWidth });
  const once = await run(text);
  expect(meaningOf(once), once).toBe(meaningOf(text));
  expect(commentsOf(once)).toEqual(commentsOf(text));
  expect(await run(once)).toBe(once);
}

test.each([...EXAMPLES, ["everything", EVERYTHING]])("%s is already formatted", async (_, text) => {
  expect(await format(text)).toBe(text);
});

test.each([
  ["onset   1d6days+3days", "onset 1d6 days + 3 days"],
  ["effect A-1,B*50 %", "effect A - 1, B * 50%"],
  ["n=f ( a:- 1 , [ 1,2, ] ) . b [ 1 ]", "n = f(a: -1, [1, 2]).b[1]"],
  ["n = 1d10x10+1d3 x10", "n = 1d10x10 + 1d3 x 10"],
  ["n = - 2..3 + 3d %", "n = - 2..3 + 3d %"],
  ["match a {1 - 3 , 8  or  more :die;}", "match a { 1-3, 8 or more: die }"],
  ["stacks;die", "stacks\n  die"],
  ["stacks\n\n\n\n  die", "stacks\n\n  die"],
  ["when a\n{\n\n die\n\n}", "when a {\n    die\n  }"],
  ["when a {\n}", "when a {}"],
  ["if a {\n die\n}\nelse { die }", "if a {\n    die\n  } else { die }"],
  ["if a { die }\nelse { die }", "if a { die }\n  else { die }"],
  ["vector a,\n b", "vector a, b"],
  ["f(\na,\nb,\n)", "f(\n    a,\n    b\n  )"],
  ["f(\na,b)", "f(\n    a, b\n  )"],
  ["die    // why  \n\n\n// next\n\ndie", "die // why\n\n  // next\n\n  die"],
  ["rolls 1, // one\n2", "rolls 1, // one\n    2"],
])("%j", async (lines, expected) => expect(await format(inBody(lines))).toBe(inBody(expected)));

describe("past 100 columns", () => {
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(40));

  test.each([
    [`when ${a} { ${b}; ${c} }`, `when ${a} {\n    ${b}\n    ${c}\n  }`],
    [`if ${a} { ${b} } else { ${c} }`, `if ${a} {\n    ${b}\n  } else {\n    ${c}\n  }`],
    [`vector ${a}, ${b}, ${c}`, `vector ${a}, ${b},\n    ${c}`],
    [`n = ${a} + ${b} * ${c}`, `n = ${a} +\n    ${b} * ${c}`],
    [`when ${a} and ${b} and ${c} {\ndie }`, `when ${a} and ${b} and\n      ${c} {\n    die\n  }`],
    [`f(${a}, ${b}, ${c})`, `f(\n    ${a},\n    ${b},\n    ${c}\n  )`],
    [`rule r = if ${a} then ${b} else ${c}`, `rule r =\n    if ${a} then ${b}\n    else ${c}`],
    [`damage ${a} x ${b} ${c}`, `damage ${a} x ${b} ${c}`],
    [`when a { die } // ${a} ${b} ${c}`, `when a { die } // ${a} ${b} ${c}`],
  ])("%#", async (lines, expected) => expect(await format(inBody(lines))).toBe(inBody(expected)));
});

test.each([
  ["", ""],
  ["\n\n", ""],
  ["\n// only\n\n", "// only\n"],
  ["use a", "use a\n"],
  ["\uFEFFuse  a\r\nuse b /* c\r\n d */\r\n", "\uFEFFuse a\r\nuse b /* c\r\n d */\r\n"],
])("a whole file: %j", async (text, expected) => expect(await format(text)).toBe(expected));

test("text with a syntax error is left as it is", async () => {
  const text = "affliction   a {\r\n onset }";
  expect(await format(text)).toBe(text);
  await expect(prettier.format(text, { filepath: "a.malady", plugins: [plugin] })).rejects.toThrow(
    "This needs a value after `onset`",
  );
});

test.each([1, 20, 40, 60])("wrapping at %i columns keeps the meaning", (width) =>
  expectSound(EVERYTHING, width),
);

const DECLARATIONS = parseText(EVERYTHING).declarations.map(({ start, end }) =>
  EVERYTHING.slice(start, end),
);

test.each([" /* c */ ", " // c\n", "\n\n/// c\n\n", " /* c\n d */ "])(
  "the comment %j is kept in every gap that can hold it",
  async (comment) => {
    let tried = 0;
    for (const text of DECLARATIONS) {
      for (const at of [0, ...tokensOf(fileOf(text)).map(({ end }) => end)]) {
        const commented = text.slice(0, at) + comment + text.slice(at);
        if (!parses(commented)) continue;
        tried++;
        await expectSound(commented);
      }
    }
    expect(tried).toBeGreaterThan(200);
  },
  120_000,
);

test("any edit that still parses is formatted soundly, at any width", async () => {
  const pieces = [
    " /* c */ ",
    " // c\n",
    "\n",
    "\n\n",
    ";",
    " ",
    ",",
    "-",
    " x ",
    " not ",
    " roll ",
    "%",
  ];
  const edit = fc.tuple(fc.nat(), fc.constantFrom(...pieces), fc.boolean());
  const edits = fc.array(edit, { minLength: 10, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...DECLARATIONS),
      edits,
      fc.integer({ min: 10, max: 100 }),
      (start, list, width) => {
        let text = start;
        for (const [place, piece, replaces] of list) {
          const tokens = tokensOf(fileOf(text));
          const token = tokens[place % tokens.length];
          if (!token) break;
          const edited =
            text.slice(0, replaces ? token.start : token.end) + piece + text.slice(token.end);
          if (parses(edited)) text = edited;
        }
        return expectSound(text, width);
      },
    ),
    runs(150),
  );
}, 600_000);
