import { realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Machine } from "./machine.ts";

/** A text as one word of a POSIX shell. */
export const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** The real path of a program on the PATH. */
export const onPath = (program: string, path = ""): string | undefined => {
  for (const folder of path.split(delimiter).filter(Boolean)) {
    try {
      return realpathSync.native(join(folder, program));
    } catch {
      // Not in this folder.
    }
  }
  return undefined;
};

/** The program and script that run this very installation, whatever the PATH. */
export const launcher = Machine.useSync(({ node, dist }) => [node, join(dist, "cuelog.cjs")] as const);

/** How an agent's shell can call us: by name if that leads here, and otherwise in full. */
export const ownCommand = Machine.useSync(({ node, dist, env }) => {
  const script = join(dist, "cuelog.cjs");
  const byName = onPath("cuelog", env.PATH) === script && onPath("node", env.PATH) !== undefined;
  return byName ? "cuelog" : `${shellWord(node)} ${shellWord(script)}`;
});
