import { realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { redact } from "../../events/redact.ts";
import { excerpt } from "../../events/request.ts";
import { MAX_PATH, readText } from "../files.ts";

export interface Repository {
  /** What exchanges belong to: the main worktree or, outside git, the folder itself. */
  readonly place: string;
  /** The top of this worktree. */
  readonly root: string;
}

/** A folder that cannot be read is one without a repository. */
const orNothing = <A>(read: () => A): A | undefined => {
  try {
    return read();
  } catch {
    return undefined;
  }
};

const remembering = <A>(find: (folder: string) => A) => {
  const known = new Map<string, A>();
  const lookUp = (folder: string): A => {
    if (!known.has(folder)) known.set(folder, find(folder));
    return known.get(folder) as A;
  };
  return Object.assign(lookUp, { clear: () => known.clear() });
};

/** A folder with its links resolved, as far as it still exists. */
const real: ReturnType<typeof remembering<string>> = remembering(
  (folder) =>
    orNothing(() => realpathSync.native(folder)) ??
    (dirname(folder) === folder ? folder : join(real(dirname(folder)), basename(folder))),
);

/** A linked worktree has a `.git` file that names its own git folder, whose `commondir` names the shared one. */
const mainWorktree = (root: string): string | undefined =>
  orNothing(() => {
    const own = resolve(root, /^gitdir: (.+?)\s*$/m.exec(readText(join(root, ".git")))![1]!);
    const common = real(resolve(own, readText(join(own, "commondir")).trim()));
    return basename(common) === ".git" ? dirname(common) : common;
  });

/** Claude Code's own worktrees are usually gone by the time that their transcripts are imported. */
const HOST_WORKTREE = /[\\/]\.claude[\\/]worktrees[\\/][^\\/]+$/;

const inGit: ReturnType<typeof remembering<Repository | undefined>> = remembering((folder) => {
  const git = orNothing(() => statSync(join(folder, ".git"), { throwIfNoEntry: false }));
  if (git) return { root: folder, place: redact((git.isFile() && mainWorktree(folder)) || folder) };
  const above = dirname(folder) === folder ? undefined : inGit(dirname(folder));
  return above && HOST_WORKTREE.test(folder) ? { ...above, root: folder } : above;
});

export const repositoryOf = (folder: string): Repository => {
  const root = real(resolve(folder.slice(0, MAX_PATH)));
  return inGit(root) ?? { root, place: redact(root) };
};

/** For a process that outlives one request, during which a repository may be made or moved. */
export const lookAfresh = (): void => {
  real.clear();
  inGit.clear();
};

/** A file's name in the log: relative to its worktree, so that it is the same in all of them, or else absolute. */
export const pathIn = ({ place, root }: Repository, file: string): string => {
  if (file.length > MAX_PATH) return excerpt(file, MAX_PATH);
  const folder = real(dirname(resolve(root, file)));
  const own = inGit(folder);
  const path = relative(own?.place === place ? own.root : root, join(folder, basename(file)));
  const isOutside = path.startsWith(`..${sep}`) || isAbsolute(path);
  return redact((isOutside ? join(folder, basename(file)) : path).replaceAll(sep, "/"));
};
