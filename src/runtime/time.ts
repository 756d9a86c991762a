export const SECOND = 1;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

/** Finite, so that it survives JSON: about thirty million years. */
export const FOREVER = 1e15;

/** Part of `forever`, or `forever` less a wait, is still never. */
export function isForever(seconds: number): boolean {
  return seconds >= 1e12;
}

export const BUILT_IN_UNITS: readonly (readonly [singular: string, seconds: number])[] = [
  ["year", YEAR],
  ["month", MONTH],
  ["week", WEEK],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", SECOND],
];

/** Such as `2 days 3 hours`. Weeks and months are given as days. */
export function describeDuration(seconds: number): string {
  if (isForever(seconds)) return "forever";
  const parts: string[] = [];
  let left = Math.ceil(Math.abs(seconds));
  for (const [unit, length] of BUILT_IN_UNITS) {
    if (length === MONTH || length === WEEK) continue;
    const count = Math.floor(left / length);
    left -= count * length;
    if (count) parts.push(`${count} ${unit}${count === 1 ? "" : "s"}`);
  }
  return (seconds < 0 ? "-" : "") + (parts.join(" ") || "0 seconds");
}
