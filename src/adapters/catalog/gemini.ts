import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Schema from "effect/Schema";
import { parse } from "jsonc-parser";
import { PARKED } from "../../events/parking.ts";
import type { Disk } from "./disk.ts";
import { configAt } from "./host-config.ts";
import { geminiFolder, geminiHome } from "./host-folders.ts";
import { underSharedNames } from "./linked.ts";
import { agentsIn, type Item, PARKED_SUFFIX, type Source, skillsIn } from "./source.ts";

const enabled = Schema.optional(Schema.Boolean);

const Settings = Schema.Struct({
  skills: Schema.optional(Schema.Struct({ enabled, disabled: Schema.optional(Schema.Array(Schema.String)) })),
  agents: Schema.optional(
    Schema.Struct({ overrides: Schema.optional(Schema.Record(Schema.String, Schema.Struct({ enabled }))) }),
  ),
});
/** By project, the agents that the user has accepted. */
const Acknowledged = Schema.Record(Schema.String, Schema.Record(Schema.String, Schema.String));

/** Gemini looks in the folder that it was started in, and in none above it. */
export const geminiSource: Source = (place, disk) => {
  const { project } = place;
  const roots = [
    ...(project === geminiHome(place) ? [] : [{ folder: project, origin: "project" }]),
    { folder: geminiHome(place), origin: "user" },
  ];
  const settings = roots.map(({ folder }) => configAt(disk, join(folder, ".gemini", "settings.json"), parse, Settings));
  const isOn = (read: (one: typeof Settings.Type) => boolean | undefined) =>
    settings.map((one) => one && read(one)).find((value) => value !== undefined) ?? true;
  const disabled = new Set(settings.flatMap((one) => one?.skills?.disabled ?? []).map((name) => name.toLowerCase()));

  const skills = (isOn((one) => one.skills?.enabled) ? roots : [])
    .flatMap(({ folder, origin }) =>
      [".agents", ".gemini"].flatMap((name) => skillsIn(disk, join(folder, name, "skills"), origin)),
    )
    .filter((item) => isComplete(disk, item))
    .map(
      (item): Item => ({
        ...item,
        name: item.document.name.replace(/[:\\/<>*?"|]/g, "-"),
        access: item.access === "manual" || item.origin === PARKED ? item.access : "tool",
        aliases: [],
      }),
    )
    .filter(({ name }) => !disabled.has(name.toLowerCase()));

  const accepted = disk.json(join(geminiFolder(place), "acknowledgments", "agents.json"), Acknowledged)?.[project];
  const agents = roots
    .flatMap(({ folder, origin }) => agentsOf(disk, join(folder, ".gemini", "agents"), origin))
    .filter(({ name, origin }) => origin !== "project" || accepted?.[name] !== undefined)
    .filter(({ name }) => isOn((one) => one.agents?.overrides?.[name]?.enabled));
  return [...underSharedNames(place, disk, skills), ...agents];
};

const isComplete = (disk: Disk, { document: { path, flaws } }: Item): boolean => {
  const lacks = flaws.includes("no-name") ? "name" : flaws.includes("no-description") && "description";
  if (lacks) disk.report(path, `has no ${lacks}, so Gemini CLI does not load it`, `add ${lacks}: to its front matter`);
  return !lacks;
};

/** Gemini passes over links, folders and files that start with an underscore. */
const agentsOf = (disk: Disk, folder: string, origin: string): Item[] =>
  agentsIn(disk, folder, origin)
    .filter(
      ({ document: { path } }) =>
        [folder, folder + PARKED_SUFFIX].includes(dirname(path)) && !basename(path).startsWith("_"),
    )
    .filter((item) => lstatSync(item.document.path, { throwIfNoEntry: false })?.isFile() && isComplete(disk, item));
