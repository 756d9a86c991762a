import { writeSync } from "node:fs";

const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;
const streams = new Map<number, NodeJS.WriteStream>();

/**
 * Opening Node's streams is a tenth of a cold check. They are needed only for a pipe that is full,
 * and on Windows, whose console takes no UTF-8.
 */
function write(descriptor: number, text: string): void {
  let bytes = Buffer.from(text);
  if (!streams.has(descriptor)) {
    try {
      if (process.platform !== "win32") bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN")
        return ignoreClosedPipe(error as Error);
    }
    if (bytes.length === 0) return;
    const stream = descriptor === STANDARD_OUTPUT ? process.stdout : process.stderr;
    streams.set(descriptor, stream.on("error", ignoreClosedPipe));
  }
  streams.get(descriptor)!.write(bytes);
}

/** A reader such as `head` may stop early. The command still ends with its own status. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}

export function print(text: string): void {
  write(STANDARD_OUTPUT, `${text}\n`);
}

export function printError(text: string): void {
  write(STANDARD_ERROR, `${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Such as `1 file` and `2 files`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
