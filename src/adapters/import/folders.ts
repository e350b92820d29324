import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { claudeFolder } from "../catalog/claude-folder.ts";
import type { Place } from "../catalog/stamp.ts";

/** Where each host keeps its transcripts. */
export const transcriptFolders = ({ home, env }: Pick<Place, "home" | "env">): string[] => {
  const codex = resolve(env.CODEX_HOME || join(home, ".codex"));
  return [
    join(claudeFolder({ home, env }), "projects"),
    join(codex, "sessions"),
    join(codex, "archived_sessions"),
    resolve(env.GEMINI_CLI_HOME || home, ".gemini", "tmp"),
  ];
};

const NEVER_ENTERED = new Set(["node_modules", ".git"]);

/** The `.jsonl` files below a folder, following each link once. `failed` hears of what is there but cannot be read. */
export function* filesBelow(
  path: string,
  failed: (path: string, error: unknown) => void,
  entered = new Set<string>(),
): Generator<string> {
  try {
    const real = realpathSync(path);
    if (entered.size === entered.add(real).size) return;
    const stats = statSync(real);
    if (stats.isFile() && /\.jsonl$/i.test(path)) yield path;
    if (!stats.isDirectory()) return;
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      const mayHold = entry.isFile() ? /\.jsonl$/i.test(entry.name) : !NEVER_ENTERED.has(entry.name);
      if (mayHold) yield* filesBelow(join(path, entry.name), failed, entered);
    }
  } catch (error) {
    if (!["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) failed(path, error);
  }
}
