import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const inRepository = (folder: string): boolean =>
  existsSync(join(folder, ".git")) || (dirname(folder) !== folder && inRepository(dirname(folder)));

/**
 * Returns the function that says whether git tracks a file, or anything in a folder, under this path or behind its link.
 * Inside a repository that git cannot read, the answer is undefined. Git runs once for each folder.
 */
export const tracker = (PATH: string | undefined, HOME: string) => {
  const folders = new Map<string, Set<string> | undefined>();
  const trackedIn = (cwd: string): Set<string> | undefined => {
    if (!inRepository(cwd)) return new Set();
    // Only these two variables, because GIT_DIR and its kin would point git at another repository.
    const options = { cwd, env: { PATH, HOME }, encoding: "utf8", maxBuffer: 1 << 28 } as const;
    const { status, stdout } = spawnSync("git", ["-c", "core.fsmonitor=false", "ls-files", "-z"], options);
    return status === 0 ? new Set(stdout.split("\0").map((file) => file.split("/", 1)[0]!)) : undefined;
  };
  const isTracked = (path: string) => {
    const folder = realpathSync(dirname(path));
    if (!folders.has(folder)) folders.set(folder, trackedIn(folder));
    return folders.get(folder)?.has(basename(path));
  };
  return (...paths: string[]): boolean | undefined => {
    const answers = paths.flatMap((path) => [path, realpathSync(path)]).map(isTracked);
    return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
  };
};
