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

/** The choice that `word` names, whatever its case and stray spaces. `what` is such as `stat`. */
export function choose(word: string, choices: readonly string[], what: string): string {
  const typed = word.trim().normalize();
  if (choices.includes(typed)) return typed;
  const alike = choices.filter((choice) => choice.toLowerCase() === typed.toLowerCase());
  if (alike.length === 1) return alike[0]!;
  throw new UsageError(`There is no ${what} called "${typed}". ${suggestion(typed, choices)}`);
}
