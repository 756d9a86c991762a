import { basename } from "node:path";
import { watch } from "chokidar";
import { EXTENSION, isSkipped } from "../project/files.js";
import { SETTINGS_FILE } from "../project/settings.js";
import { reportFailure } from "./failure.js";
import { print } from "./output.js";

/** An editor's save, or a change of branch, is several events. */
const QUIET_MILLISECONDS = 100;

/** Does the work now, and again whenever a source file under the folders comes, goes or changes. */
export function watchFolders(folders: readonly string[], work: () => Promise<void>): void {
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const workOnce = async (): Promise<void> => {
    await work().catch((error: unknown) => reportFailure(error, false));
    print("Watching for changes. Press Ctrl-C to stop.");
  };
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(workOnce)), QUIET_MILLISECONDS);
  };
  const matters = (path: string): boolean =>
    path.endsWith(EXTENSION) || basename(path) === SETTINGS_FILE;
  watch([...folders], {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path, stats) =>
      !folders.includes(path) &&
      (isSkipped(basename(path)) || (stats?.isFile() === true && !matters(path))),
  })
    .on("ready", schedule)
    .on("all", (_event, path) => matters(path) && schedule())
    .on("error", (error) => void reportFailure(error, false));
}
