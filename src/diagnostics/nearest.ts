import { distance } from "fastest-levenshtein";

/** The choice that a mistyped word most likely meant, if any is close. */
export function nearest(word: string, choices: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  // Two edits at least, so that swapped letters are found.
  let bestDistance = Math.min(typed.length - 1, Math.max(2, Math.floor(typed.length / 3))) + 1;
  for (const choice of choices) {
    const edits = distance(typed, choice.toLowerCase());
    if (edits < bestDistance) {
      best = choice;
      bestDistance = edits;
    }
  }
  return best;
}
