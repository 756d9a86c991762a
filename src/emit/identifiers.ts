// Turns authors' names into JavaScript that cannot clash or escape.
import * as support from "./helpers.js";

const RESERVED = new Set([
  ...`arguments as async await break case catch class const continue debugger default delete do else
    enum eval export extends false finally for function if implements import in instanceof interface
    let new null package private protected public return static super switch this throw true try
    typeof undefined var void while with yield NaN Infinity Math String Object Error Promise require exports
    globalThis c t Affliction Remedy Roll Rule Shape System Names SystemNames Record`.split(/\s+/),
  ...Object.keys(support),
]);

export function camelCase(id: string): string {
  return id.replace(/(?<=[^_])_(\p{Ll})/gu, (_, letter: string) => letter.toUpperCase());
}

/** Hands out each identifier once. */
export class Identifiers {
  private readonly taken: Set<string>;

  constructor(outer?: Identifiers) {
    this.taken = new Set(outer?.taken);
  }

  claim(wanted: string): string {
    // A leading underscore is kept for marking what is never read.
    const plain = wanted.replace(/[^\p{ID_Continue}]/gu, "_").replace(/^(?!\p{ID_Start})/u, "$");
    const stem = RESERVED.has(plain) ? `${plain}_` : plain;
    let identifier = stem;
    for (let count = 2; this.taken.has(identifier); count++) identifier = `${stem}${count}`;
    this.taken.add(identifier);
    return identifier;
  }
}

export function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[\u2028\u2029]/g,
    (end) => `\\u${end.charCodeAt(0).toString(16)}`,
  );
}

/** A key in an object literal, where a bare `__proto__` would set the prototype. */
export function propertyKey(name: string): string {
  return name === "__proto__" ? `[${quote(name)}]` : quote(name);
}

/** `@` is escaped too, since tools obey `@ts-ignore`, `@internal` and their like. */
export function docComment(text: string | undefined): string {
  if (!text) return "";
  const safe = text.replaceAll("*/", "*\\/").replaceAll("@", "\\@");
  const lines = safe.split(/\r\n|[\n\r\u2028\u2029]/);
  if (lines.length === 1) return `/** ${safe} */\n`;
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}
