import { readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { claudeFolder } from "../catalog/claude-folder.ts";
import { codexFolder, geminiHome } from "../catalog/host-folders.ts";
import type { Place } from "../catalog/stamp.ts";

/** Where each host keeps its transcripts. */
export const transcriptFolders = ({ home, env }: Pick<Place, "home" | "env">): string[] => {
  const codex = codexFolder({ home, env });
  return [
    join(claudeFolder({ home, env }), "projects"),
    join(codex, "sessions"),
    join(codex, "archived_sessions"),
    join(geminiHome({ home, env }), ".gemini", "tmp"),
  ];
};

const NEVER_ENTERED = new Set(["node_modules", ".git"]);

const isJsonLines = (name: string): boolean => /\.jsonl$/i.test(name);

/** The `.jsonl` files below some folders, following each link once. `failed` hears of what cannot be read. */
export function* filesBelow(
  paths: readonly string[],
  failed: (path: string, error: unknown) => void,
  entered = new Set<string>(),
): Generator<string> {
  for (const path of paths) {
    try {
      const real = realpathSync.native(path);
      if (entered.size === entered.add(real).size) continue;
      const stats = statSync(real);
      if (stats.isFile() && isJsonLines(path)) yield path;
      const entries = (stats.isDirectory() ? readdirSync(real, { withFileTypes: true }) : [])
        .filter((entry) => (entry.isFile() ? isJsonLines(entry.name) : !NEVER_ENTERED.has(entry.name)))
        .map((entry) => join(path, entry.name));
      yield* filesBelow(entries, failed, entered);
    } catch (error) {
      if (!["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) failed(path, error);
    }
  }
}

export const filesBeside = (file: string): string[] =>
  readdirSync(dirname(file)).flatMap((name) => (isJsonLines(name) ? join(dirname(file), name) : []));
