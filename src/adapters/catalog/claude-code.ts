import { join } from "node:path";
import * as Schema from "effect/Schema";
import { PARKED } from "../../events/parking.ts";
import { claudeFolder } from "./claude-folder.ts";
import { pluginItems } from "./claude-plugins.ts";
import { agentsIn, commandsIn, type Item, projectFolders, type Source, skillsIn } from "./source.ts";

const Switches = Schema.optional(Schema.NullOr(Schema.Record(Schema.String, Schema.Unknown)));
const Settings = Schema.Struct({ skillOverrides: Switches, enabledPlugins: Switches });

export const claudeCodeSource: Source = (place, disk) => {
  const user = claudeFolder(place);
  const projects = projectFolders(place)
    .map((folder) => join(folder, ".claude"))
    .filter((folder) => folder !== user);

  const files = projects
    .toReversed()
    .flatMap((folder) => ["settings.json", "settings.local.json"].map((file) => join(folder, file)));
  const settings = [join(user, "settings.json"), ...files].map((path) => disk.json(path, Settings));
  const merged = (key: keyof typeof Settings.Type) =>
    new Map(settings.flatMap((one) => Object.entries(one?.[key] ?? {})));

  const overrides = merged("skillOverrides");
  const overridden = (item: Item): Item[] => {
    const override = overrides.get(item.name);
    if (override === "off") return [];
    if (override === "name-only") return [{ ...item, origin: PARKED }];
    return [override === "user-invocable-only" ? { ...item, access: "manual" } : item];
  };

  // A user's skill beats a project's, and any skill beats a command; a project's agent beats the user's.
  const roots = [{ folder: user, origin: "user" }, ...projects.map((folder) => ({ folder, origin: "project" }))];
  return [
    ...roots.flatMap(({ folder, origin }) => skillsIn(disk, join(folder, "skills"), origin)).flatMap(overridden),
    ...roots.flatMap(({ folder, origin }) => commandsIn(disk, join(folder, "commands"), origin)).flatMap(overridden),
    ...[...roots.slice(1), roots[0]!].flatMap(({ folder, origin }) => agentsIn(disk, join(folder, "agents"), origin)),
    ...pluginItems(place, disk, merged("enabledPlugins")),
  ];
};
