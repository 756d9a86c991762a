// Every file of a user's is written here, so that a kill or a full disk leaves it whole or as it was.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type WriteFileAtomic from "write-file-atomic";
import { InputError } from "./errors.js";
import { displayPath } from "./files.js";

interface Options {
  /** False for a file that can be made again, which need not wait for the disk. */
  readonly flush?: boolean;
  /** Runs when the text is ready to take the file's place. What it throws stops that. */
  readonly beforeReplacing?: () => void;
}

/** Unheard, the signal for a file past its size limit would end the process before it could say so. */
function carryOn(): void {}

export function unwritten(path: string, cause: Error): InputError {
  return new InputError(
    `${displayPath(path)} could not be written, and is as it was (${cause.message}).`,
  );
}

/** Makes the folders too. A link is written through, and a file keeps its mode and owner. */
export function writeWhole(path: string, text: string | Buffer, options: Options = {}): void {
  const { flush = true, beforeReplacing } = options;
  // Loaded late, since a build with nothing to write would be slower by it.
  const writeFileAtomic: typeof WriteFileAtomic = createRequire(import.meta.url)(
    "write-file-atomic",
  );
  process.off("SIGXFSZ", carryOn).on("SIGXFSZ", carryOn);
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The library takes a short write for a whole one, which on a full disk would cut the file.
    writeFileAtomic.sync(path, Buffer.alloc(0), {
      fsync: false,
      tmpfileCreated: (temporary) => {
        writeFileSync(temporary, text, { flush });
        beforeReplacing?.();
      },
    });
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? unwritten(path, error) : error;
  }
}
