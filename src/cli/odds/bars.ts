const EIGHTHS = ["", ..."▏▎▍▌▋▊▉"];

/** `width` places stand for the whole. */
export function bar(share: number, width: number): string {
  const eighths = Math.round(share * width * 8);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
