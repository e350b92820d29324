import { join, resolve } from "node:path";
import * as Schema from "effect/Schema";
import { claudeFolder } from "./claude-folder.ts";
import { listOf, textOf } from "./document.ts";
import { agentsIn, type Item, projectFolders, type Source } from "./source.ts";

const Registry = Schema.Struct({
  agents: Schema.optional(
    Schema.Array(
      Schema.Struct({
        name: Schema.String,
        path: Schema.String,
        summary: Schema.optional(Schema.Unknown),
        keywords: Schema.optional(Schema.Unknown),
      }),
    ),
  ),
});

/** Agents that Agent-Registry has moved out of the host's sight. They load by reading their file. */
export const agentRegistrySource: Source = (place, disk) =>
  [...projectFolders(place).map((folder) => join(folder, ".claude")), claudeFolder(place)].flatMap((claude) => {
    const root = join(claude, "skills", "agent-registry");
    const listed = disk.json(join(root, "references", "registry.json"), Registry)?.agents ?? [];
    const byPath = new Map(listed.map((agent) => [resolve(root, agent.path), agent]));
    return agentsIn(disk, join(root, "agents"), "registry").map((item): Item => {
      const agent = byPath.get(item.document.path);
      const undescribed = item.document.flaws.includes("no-description");
      return {
        ...item,
        name: agent?.name || item.name,
        access: "file",
        description: undescribed ? textOf(agent?.summary) : item.document.description,
        examples: listOf(agent?.keywords),
      };
    });
  });
