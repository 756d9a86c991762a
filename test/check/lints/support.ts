import { expect } from "vitest";
import { check } from "../../../src/check/index.js";
import { textOf } from "../../../src/diagnostics/source.js";

const SYSTEM = `system game {
  stat Grit = 10
  stat Wits = 10
  stat Life = 10
  vector wound
  condition dazed, weak, doomed
  choice severity = mild, severe, deadly
  var shared = 0
  check(target) rolls 3d6 { success when natural <= target; failure }
  while weak { effect Grit - 2 }
  while doomed { cycle 1 day { damage 1 Life } }
  when Life <= 0 { die }
}`;

export function compile(text) {
  const context = [{ path: "game.malady", text: SYSTEM }];
  return check([{ path: "entry.malady", text: `use game\n${text}` }], { context });
}

/** Each diagnostic as its code and the text that it underlines. */
export function found(text) {
  return compile(text).diagnostics.map(({ code, span }) => `${code}: ${textOf(span)}`);
}

/** An affliction that ends, with these members. */
export function entry(members) {
  return `affliction a {\n  duration 9 days\n  ${members}\n}`;
}

/** The text once the one diagnostic's fix is made, which must leave it clean. */
export function mended(text) {
  const { diagnostics } = compile(text);
  expect(diagnostics).toHaveLength(1);
  const { span, text: replacement } = diagnostics[0].fixes[0];
  const whole = span.file.text.slice(0, span.start) + replacement + span.file.text.slice(span.end);
  const result = whole.replace("use game\n", "");
  expect(found(result)).toEqual([]);
  return result;
}
