import { statSync } from "node:fs";
import { digest } from "../../events/digest.ts";

/** All that decides which contexts are on offer. */
export interface Place {
  readonly host: string;
  readonly home: string;
  readonly project: string;
  readonly data: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** The variables that the sources read. */
const VARIABLES = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"];

export const placeKey = ({ host, home, project, data, env }: Place): string =>
  digest([host, home, project, data, ...VARIABLES.map((name) => env[name])].join("\n"));

export const MISSING = "";

/** Changes whenever a file's content, a folder's entries or a link's target does. */
export const stampOf = (path: string): string => {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino}/${stats.size}/${stats.ctimeMs}` : MISSING;
  } catch {
    return MISSING;
  }
};
