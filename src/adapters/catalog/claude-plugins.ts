import { basename, join, resolve } from "node:path";
import * as Schema from "effect/Schema";
import { claudeFolder } from "./claude-folder.ts";
import type { Disk } from "./disk.ts";
import { agentsIn, commandsIn, type Item, projectFolders, skillItem, skillsIn } from "./source.ts";
import type { Place } from "./stamp.ts";

const Text = Schema.optional(Schema.String);

const Installed = Schema.Struct({
  plugins: Schema.optional(
    Schema.Record(Schema.String, Schema.ArrayEnsure(Schema.Struct({ installPath: Text, projectPath: Text }))),
  ),
});
const Marketplaces = Schema.Record(
  Schema.String,
  Schema.Struct({ source: Schema.optional(Schema.Struct({ source: Text })), installLocation: Text }),
);
const parts = {
  name: Text,
  skills: Schema.optional(Schema.Unknown),
  commands: Schema.optional(Schema.Unknown),
  agents: Schema.optional(Schema.Unknown),
};
const Manifest = Schema.Struct(parts);
const Marketplace = Schema.Struct({
  plugins: Schema.optional(Schema.Array(Schema.Struct({ ...parts, source: Schema.optional(Schema.Unknown) }))),
});

/** The skills, commands and agents of the enabled plugins. `skillOverrides` has no effect on them. */
export function* pluginItems(place: Place, disk: Disk, enabled: ReadonlyMap<string, unknown>): Generator<Item> {
  const folder = join(claudeFolder(place), "plugins");
  const installed = disk.json(join(folder, "installed_plugins.json"), Installed)?.plugins ?? {};
  const marketplaces = disk.json(join(folder, "known_marketplaces.json"), Marketplaces) ?? {};
  const projects = projectFolders(place);

  for (const [id, installs] of Object.entries(installed)) {
    const install =
      installs.find(({ projectPath }) => projectPath !== undefined && projects.includes(projectPath)) ??
      installs.find(({ projectPath }) => projectPath === undefined);
    if (!enabled.get(id) || !install?.installPath) continue;

    const [name = id, market = ""] = id.split("@");
    const { source, installLocation: at } = marketplaces[market] ?? {};
    const listing = at ? disk.json(join(at, ".claude-plugin", "marketplace.json"), Marketplace) : undefined;
    const entry = listing?.plugins?.find((plugin) => plugin.name === name);
    // A plugin from a marketplace in a local folder runs from there, not from its installed copy.
    const local = at && source?.source === "directory" && typeof entry?.source === "string";
    const root = local ? resolve(at, entry.source as string) : install.installPath;
    const manifest = disk.json(join(root, ".claude-plugin", "plugin.json"), Manifest);
    yield* partsOf(disk, root, `${manifest?.name ?? name}:`, { ...entry, ...manifest });
  }
}

/** A manifest's `skills` add to the default folder; its `commands` and `agents` replace theirs. */
function* partsOf(disk: Disk, root: string, prefix: string, manifest: typeof Manifest.Type): Generator<Item> {
  const paths = (listed: unknown) =>
    [listed].flat().flatMap((path) => (typeof path === "string" ? resolve(root, path) : []));

  for (const folder of new Set([join(root, "skills"), ...paths(manifest.skills)])) {
    const single = disk.documentIn(folder, "SKILL.md");
    if (single) yield skillItem(single, (folder === root && single.name) || basename(folder), "plugin", prefix);
    else yield* skillsIn(disk, folder, "plugin", prefix);
  }
  for (const path of paths(manifest.commands ?? "commands")) yield* commandsIn(disk, path, "plugin", prefix);
  for (const path of paths(manifest.agents ?? "agents")) yield* agentsIn(disk, path, "plugin", prefix);
}
