const AWKWARD_NAMES = `__proto__ constructor toString valueOf hasOwnProperty prototype length name
  class default await function new_ undefined NaN Math String Object Names Rule eval arguments
  c t _ _c key place found value tidy same text_ HOUR FOREVER a_b aB A_b ab con index
  fièvre чума 病 damage cycle effect gain note once`.split(/\s+/);

const AWKWARD_TEXTS = [
  "plain",
  "*/ `$\\{x}`",
  '\\" + \\\\',
  "</script> <b>",
  "c. //@0",
  "é|*_#",
  "",
];

/** The random choices behind one program. */
export class Luck {
  private readonly spare = [...AWKWARD_NAMES];
  private made = 0;

  constructor(private readonly random) {}

  int(low, high) {
    return this.random.nextInt(low, high);
  }

  chance(percent) {
    return this.int(1, 100) <= percent;
  }

  pick(items) {
    return items[this.int(0, items.length - 1)];
  }

  /** Runs one of the makers. A false one is passed over; a nested list counts as its items. */
  one(...makers) {
    return this.pick(makers.flat(Infinity).filter(Boolean))();
  }

  maybe(percent, make) {
    return this.chance(percent) ? make() : "";
  }

  several(low, high, make) {
    return Array.from({ length: this.int(low, high) }, (_, index) => make(index));
  }

  /** No name is given twice. */
  name(stem) {
    if (!this.spare.length || this.chance(75)) return `${stem}_${++this.made}`;
    return this.spare.splice(this.int(0, this.spare.length - 1), 1)[0];
  }

  text() {
    return `"${this.pick(AWKWARD_TEXTS)}"`;
  }
}

/** A member or statement a line, so that shrinking can drop them one by one. */
export function braces(...lines) {
  return ["{", ...lines.flat(2).filter(Boolean), "}"].join("\n");
}

export function often(times, maker) {
  return Array(times).fill(maker);
}
