/**
 * A copy to keep, for an array that was pushed to has room for 17 items. Most are short, and are
 * made by a literal: V8 learns that what it makes lasts, and spares it the collector's copying.
 */
export function trimmed<Item>(items: readonly Item[]): Item[] {
  switch (items.length) {
    case 1:
      return [items[0]!];
    case 2:
      return [items[0]!, items[1]!];
    case 3:
      return [items[0]!, items[1]!, items[2]!];
    default:
      return items.slice();
  }
}
