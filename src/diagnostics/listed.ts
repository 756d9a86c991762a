/** Such as `a, b or c`. */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : (items[0] ?? "");
}
