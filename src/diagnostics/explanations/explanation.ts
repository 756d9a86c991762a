/** Both examples are whole files. Those that say `use lantern` use the game in `examples/`. */
export interface Explanation {
  readonly about: string;
  readonly wrong: string;
  readonly mended: string;
  /** What to print in place of a wrong example that is too long, or cannot be printed. */
  readonly abridged?: string;
  /** The examples are single values, as typed into a form, rather than files. */
  readonly loneValue?: boolean;
}

/** By code. */
export type Explanations = Readonly<Record<string, Explanation>>;

function indented(text: string): string {
  return text.replace(/^/gm, "  ");
}

type Explain = (about: string, wrong: string, mended: string, abridged?: string) => Explanation;

function wrapping(wrap: (part: string) => string): Explain {
  return (about, wrong, mended, abridged) => ({
    about,
    wrong: wrap(wrong),
    mended: wrap(mended),
    abridged: abridged && wrap(abridged),
  });
}

function file(declarations: string): string {
  return `use lantern\n\n${declarations}`;
}

export const whole = wrapping((text) => text);

export const inFile = wrapping(file);

export const inAffliction = wrapping((members) =>
  file(`affliction chill {\n  duration 3 days\n${indented(members)}\n}`),
);

export const inSystem = wrapping(
  (members) => `system ember {\n  stat Body = 10\n${indented(members)}\n}`,
);
