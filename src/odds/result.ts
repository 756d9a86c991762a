// What odds come to. Chances are fractions of 1.

/** `margin` is half the width of the widest 95% confidence interval. */
export type Method =
  | { readonly method: "exact"; readonly states: number }
  | {
      readonly method: "simulated";
      readonly courses: number;
      readonly margin: number;
      readonly reason: string;
    };

export interface Ending {
  readonly seconds: number;
  readonly outcome: string;
  readonly chance: number;
}

/** In rising order of points. */
export type Spread = readonly { readonly points: number; readonly chance: number }[];

export interface Sections {
  /** When the course ends, in order of time. */
  readonly time: { readonly endings: readonly Ending[] };
  /** By stat: the most damage and permanent loss at any one time, and the permanent loss at the end. */
  readonly losses: {
    readonly worst: Readonly<Record<string, Spread>>;
    readonly permanent: Readonly<Record<string, Spread>>;
  };
  readonly reached: {
    readonly stages: Readonly<Record<string, number>>;
    readonly conditions: Readonly<Record<string, number>>;
  };
}

/** Each measure asked for says how it was found, since one may fit the budget and another not. */
export type Odds = Method & {
  /** Only those that can happen. */
  readonly outcomes: Readonly<Record<string, number>>;
  /** Probability left unexplored. */
  readonly unresolved: number;
} & { readonly [Name in keyof Sections]?: Method & Sections[Name] };
