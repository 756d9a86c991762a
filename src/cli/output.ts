const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;
const streamed = new Set<number>();

function stream(descriptor: number): NodeJS.WriteStream {
  const target = descriptor === STANDARD_OUTPUT ? process.stdout : process.stderr;
  if (!streamed.has(descriptor)) target.on("error", ignoreClosedPipe);
  streamed.add(descriptor);
  return target;
}

/** A reader such as `head` may stop early. The command still ends with its own status. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}

export function print(text: string): void {
  stream(STANDARD_OUTPUT).write(`${text}\n`);
}

export function printError(text: string): void {
  stream(STANDARD_ERROR).write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Such as `1 file` and `2 files`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
