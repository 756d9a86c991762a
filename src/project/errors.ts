import { nearest } from "../diagnostics/nearest.js";

/** A mistake of the user's, worded for them. It is shown without a stack trace. */
export class InputError extends Error {}

/** A mistake in what was asked for, rather than in a file: an unknown name, flag or path. */
export class UsageError extends InputError {}

const MOST_CHOICES_LISTED = 24;

/** The sentence that follows a refusal: the nearest valid choice, or else all of them. */
export function suggestion(word: string, choices: Iterable<string>): string {
  const all = [...new Set(choices)];
  const match = nearest(word, all);
  if (match !== undefined) return `Did you mean "${match}"?`;
  if (all.length === 0) return "There are none.";
  const more = all.length > MOST_CHOICES_LISTED ? ", …" : ".";
  return `Choose from: ${all.slice(0, MOST_CHOICES_LISTED).join(", ")}${more}`;
}

/** As in file names and titles, `Marsh-Fever` and `marsh fever` stand for `marsh_fever`. */
export function loosely(name: string): string {
  return name.toLowerCase().replace(/[\s-]+/g, "_");
}

/** The choice that `word` names, exactly or else loosely. `what` is such as `stat`. */
export function choose<Choice extends string>(
  word: string,
  choices: readonly Choice[],
  what: string,
): Choice {
  const typed = word.trim().normalize();
  const alike = choices.filter((choice) => loosely(choice) === loosely(typed));
  const chosen = alike.length === 1 ? alike[0] : alike.find((choice) => choice === typed);
  if (chosen !== undefined) return chosen;
  throw new UsageError(`There is no ${what} called "${typed}". ${suggestion(typed, choices)}`);
}
