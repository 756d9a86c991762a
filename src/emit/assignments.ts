// Assignments to locals, variables and the items of lists.
import type { Expression, Statement } from "../check/program/index.js";
import { print, printTidy } from "./expressions.js";
import { quote } from "./identifiers.js";
import { words, type Printer } from "./printer.js";

type Assign = Extract<Statement, { kind: "assign" }>;

export function printAssign(p: Printer, { target, place, operator, value, at }: Assign): string {
  p.purpose = words(target.kind === "local" ? target.local.name : target.variable.name);
  const combine = (old: Expression): Expression =>
    operator === "="
      ? value
      : {
          kind: "arithmetic",
          operator: operator === "+=" ? "+" : "-",
          left: old,
          right: value,
          type: old.type,
          at,
        };
  let assigned: string;
  if (target.type.kind !== "list" || (!place && operator === "=")) {
    assigned = (target.kind === "local" ? printTidy : print)(p, combine(target));
  } else if (!place) {
    assigned = `${p.helper(operator === "+=" ? "append" : "without")}(${print(p, target)}, ${printTidy(p, value)})`;
  } else {
    // The place is worked out once, since it may roll dice.
    const type = target.type.item;
    return p.scoped(() => {
      const local = { name: "place", type: place.type, at, read: true, reassigned: false };
      const first = print(p, place);
      const held = `const ${p.declare(local)} = ${first};`;
      const old: Expression = {
        kind: "item",
        list: target,
        place: { kind: "local", local, type: place.type, at },
        type,
        at,
      };
      const list = `${p.helper("withItem")}(${print(p, target)}, ${p.nameOf(local)}, ${printTidy(p, combine(old))})`;
      return `{\n${held}\n${store(p, target, list)}\n}`;
    });
  }
  return store(p, target, assigned);
}

function store(p: Printer, target: Assign["target"], value: string): string {
  if (target.kind === "local") return `${p.nameOf(target.local)} = ${value};`;
  const { owner, key } = target.variable;
  return `c.${owner === "system" ? "setShared" : "set"}(${quote(key)}, ${value}, ${p.line});`;
}
