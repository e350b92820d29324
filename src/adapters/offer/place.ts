import { resolve } from "node:path";
import type { Place } from "../catalog/stamp.ts";
import { Machine } from "../machine.ts";

/** Where a host looks for contexts: in `project`, or else in the project from which we were called. */
export const placeHere = (host: string, project?: string) =>
  Machine.useSync(
    ({ home, data, env, cwd }): Place => ({
      host,
      home,
      data,
      env,
      // Other hosts set or inherit this variable too, but do not look there.
      project: resolve(cwd, project ?? ((host === "claude-code" && env.CLAUDE_PROJECT_DIR) || cwd)),
    }),
  );
