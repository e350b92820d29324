// History is kept by name. Claude Code names a skill after its folder and the others after its front matter,
// so a skill that is linked into both goes by Claude Code's name everywhere.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { claudeFolder } from "./claude-folder.ts";
import type { Disk } from "./disk.ts";
import { type Item, projectFolders, skillsIn } from "./source.ts";
import type { Place } from "./stamp.ts";

const leadsTo = (path: string): string => {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
};

/** The host's own name for a renamed skill becomes its first alias. */
export const underSharedNames = (place: Place, disk: Disk, skills: readonly Item[]): Item[] => {
  if (skills.length === 0) return [];
  const files = new Set(skills.map(({ document }) => document.realPath));
  const shared = new Map<string, string>();
  for (const root of [claudeFolder(place), ...projectFolders(place).map((folder) => join(folder, ".claude"))]) {
    const folder = join(root, "skills");
    if (!disk.list(folder).some((name) => files.has(leadsTo(join(folder, name, "SKILL.md"))))) continue;
    for (const { name, document } of skillsIn(disk, folder, "user")) {
      if (!shared.has(document.realPath)) shared.set(document.realPath, name);
    }
  }
  const taken = new Set(skills.map(({ name }) => name));
  return skills.map((item) => {
    const name = shared.get(item.document.realPath);
    return name === undefined || taken.has(name)
      ? item
      : { ...item, name, aliases: [item.name, ...(item.aliases ?? [])] };
  });
};
