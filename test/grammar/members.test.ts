import { describe, expect, test } from "vitest";
import { MEMBER_WORDS, STATEMENT_WORDS } from "../../grammar/keywords.js";
import { CONNECTIVES, parse, tokensOf } from "../../grammar/parse.js";
import { Parser } from "../../grammar/parser/declarations.js";
import { createLexer } from "../../grammar/tokens.js";
import { textOf } from "../../src/diagnostics/source.js";
import {
  bodyOutline,
  EVERYTHING,
  EXAMPLES,
  fileOf,
  meaningOf,
  nodesOf,
  outline,
  parseText,
  REFERENCE_BLOCKS,
} from "./support.js";

test("the lexer and grammar pass Chevrotain's validations", () => {
  expect(() => createLexer(true)).not.toThrow();
  expect(() => new Parser(true)).not.toThrow();
});

test("the examples and the reference's blocks parse", () => {
  expect(REFERENCE_BLOCKS.length).toBeGreaterThan(0);
  for (const text of [EVERYTHING, ...REFERENCE_BLOCKS, ...EXAMPLES.map(([, text]) => text)]) {
    expect(parseText(text).diagnostics).toEqual([]);
  }
});

test.each([
  ["die d6", "(default-die (dice 1 6))"],
  ["die", "(die)"],
  ["damage 1d6 HP over 2 hours", "(damage (dice 1 6) HP (unit 2 hours))"],
  ["damage n HP permanently", "(damage n HP permanently)"],
  ["damage elapsed / 1 day HP", "(damage (elapsed / (unit 1 day)) HP)"],
  ["damage 2 x 3 HP", "(damage (2 * 3) HP)"],
  ["damage 2 x2", "(damage 2 x2)"],
  ["damage if a then n\n else m HP", "(damage (conditional a n m) HP)"],
  ["damage (1 + 2) HP", "(damage (bracketed (1 + 2)) HP)"],
  ["gain dazed for 1 day", "(gain dazed (unit 1 day))"],
  ["gain dazed 2 for forever", "(gain dazed 2 forever)"],
  ["effect A - 1 + 2", "(effect [(effect-item add A ((prefix - 1) + 2))])"],
  ["effect A x 2, B / 2", "(effect [(effect-item multiply A 2) (effect-item divide B 2)])"],
  ["effect dazed x", "(effect [(effect-item condition dazed x)])"],
  ["effect unhealable A", "(effect [(effect-item unhealable A)])"],
  ["effect unhealable", "(effect [(effect-item condition unhealable)])"],
  ["parameter n = 1 between 1 and 10", "(parameter n 1 [1 10])"],
  ["var l: list of roll = []", "(var l (type list (type roll)) (list))"],
  ["l[1] −= 2", "(assign l 1 -= 2)"],
  ["dying", "(run dying)"],
  ["heal(3)", "(run (call heal [(argument 3)]))"],
  ["wait()", "(run (call wait))"],
  ["goto(3)", "(goto (bracketed 3))"],
  ["remove stage 2", "(remove [stage 2])"],
  ["rule r =\n 1", "(rule r 1)"],
  ["if a\n{ die }\nelse\n{ recover }", "(if a {(die)} {(recover)})"],
  ["if a { die }\nelse = 1", "(if a {(die)}) (assign else = 1)"],
  ["roll A {\n b, c:\n if d { die }\n}", "(roll (check-roll A) {(row [b c] {(if d {(die)})})})"],
  ["match a { if: die }", "(match a {(row [if] {(die)})})"],
  ["onset 1 day /* a\n b */ stacks", "(onset (unit 1 day)) (stacks)"],
  [
    "stage 1 lasts 1 round { damage 1d6 HP; effect enfeebled 1 }",
    "(stage 1 (unit 1 round) {(damage (dice 1 6) HP) (effect [(effect-item condition enfeebled 1)])})",
  ],
  [
    "check(a) rolls d20 { margin a; margin; let is success when a }",
    "(check [a] (dice 1 20) {(margin a) (degree margin) (degree let success a)})",
  ],
  [
    'table t(a: b) { cost "c"; cost: 1 }',
    '(table t [(input a (type b))] {(fact cost ["c"]) (row [cost] 1)})',
  ],
])("%j", (lines, expected) => expect(bodyOutline(lines)).toBe(expected));

test.each([
  ["01-03", 1, 3],
  ["97–00", 97, 100],
  ["00", 100, 100],
  ["0", 0, 0],
  ["-2..0", -2, 0],
  ["-5--3", -5, -3],
  ["8 or more", 8, Infinity],
  ["-1 or less", -Infinity, -1],
])("the key %s", (key, low, high) => {
  const [table] = parseText(`table t rolls d% { ${key}: 1 }`).declarations;
  expect(table.rows.entries[0].keys).toMatchObject([{ low, high }]);
});

const WORDS = [
  ...MEMBER_WORDS.keys(),
  ...STATEMENT_WORDS.keys(),
  ...CONNECTIVES,
  "not",
  "has",
  "ask",
];

test.each([...new Set(WORDS)])("a stat or variable can be named `%s`", (word) => {
  const uses = (name) => [
    `stat ${name} = 3`,
    `damage 1 ${name}`,
    `damage ${name} ${name} over 1 day`,
    `${name} += ${name} - 1`,
    `when ${name} <= ${name}.base / 2 and not ${name} { die }`,
    `roll ${name} - 2 { ${name}: die }`,
    `effect ${name} - 1`,
    `subject ${name} = 1`,
  ];
  const expected = uses("NAME").map((line) => bodyOutline(line).replaceAll("NAME", word));
  expect(uses(word).map(bodyOutline)).toEqual(expected);
});

test("an entry's heading", () => {
  const [entry] = parseText('template a "A {b}" (n = 1) is b(2), c needs d').declarations;
  expect(outline(entry)).toBe(
    '(template a "A {b}" [(input n 1)] [(base b [(argument 2)]) (base c)] [d])',
  );
});

test("`///` describes what follows", () => {
  const text =
    "//// Banner\n/// One.\n///  Two.\ntemplate a(\n/// In.\nn = 1) {\n/// Var.\nvar b = 1\n}";
  const [entry] = parseText(text).declarations;
  expect([entry.doc, entry.inputs[0].doc, entry.body.entries[0].doc]).toEqual([
    "One.\n Two.",
    "In.",
    "Var.",
  ]);
});

describe.each([
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["lone CR", (text) => text.replaceAll("\n", "\r")],
  ["tabs", (text) => text.replaceAll("  ", "\t")],
  ["no-break spaces", (text) => text.replace(/ (?=[={])(?!\{\w)/g, "\u00a0")],
  ["zero-width spaces and form feeds", (text) => text.replaceAll("}\n", "}\u200b \n\f")],
])("%s", (_, save) => {
  test("change nothing", () => expect(meaningOf(save(EVERYTHING))).toBe(meaningOf(EVERYTHING)));
});

test("every node's span holds its children and has no space at either end", () => {
  for (const node of nodesOf(parseText(EVERYTHING).declarations)) {
    expect(textOf(node)).toMatch(/^\S(?:[^]*\S)?$/);
    if (node.kind === "name") expect(textOf(node)).toBe(node.text);
    for (const inner of nodesOf(node)) {
      expect(inner.start >= node.start && inner.end <= node.end).toBe(true);
    }
  }
});

test("a file is parsed once", () => {
  const file = fileOf("use a");
  expect(parse(file)).toBe(parse(file));
});

test("tokens have the roles that their places give them", () => {
  const tokens = tokensOf(fileOf("rule rule { damage 1d6 x10 damage } // c"));
  expect(tokens.map(({ text, role }) => `${text}:${role}`).join(" ")).toBe(
    "rule:keyword rule:name {:punctuation damage:keyword 1d6:dice x:operator 10:number " +
      "damage:name }:punctuation // c:comment",
  );
});
