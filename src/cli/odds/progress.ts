import { printable } from "../../diagnostics/render.js";
import { bar } from "./bars.js";

const MILLISECONDS_BETWEEN_FRAMES = 250;
const ERASE_LINE = "\r\x1b[K";

/** One line on standard error, if that is a terminal. Quick work is over before it shows. */
export class Progress {
  private line = "";
  private drawn = false;
  private readonly timer =
    process.stderr.isTTY && process.env.TERM !== "dumb"
      ? setInterval(() => this.draw(), MILLISECONDS_BETWEEN_FRAMES)
      : undefined;

  show(label: string, doing: string, share?: number): void {
    const gauge =
      share === undefined ? "…" : ` |${bar(share, 24).padEnd(24)}| ${Math.floor(share * 100)}%`;
    this.line = printable(`${label}: ${doing}${gauge}`);
  }

  private draw(): void {
    this.drawn = true;
    // A line that wraps cannot be erased.
    process.stderr.write(ERASE_LINE + this.line.slice(1 - (process.stderr.columns || 80)));
  }

  clear(): void {
    clearInterval(this.timer);
    if (this.drawn) process.stderr.write(ERASE_LINE);
  }
}
