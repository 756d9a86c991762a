/** What `JSON.parse` threw, on one line, and with a line of the text in place of an offset. */
export function describeJsonError({ message }: Error, json: string): string {
  return message
    .replace(
      /at position (\d+).*/,
      (_, offset: string) => `on line ${json.slice(0, Number(offset)).split("\n").length}`,
    )
    .replace(/\s+/g, " ");
}
