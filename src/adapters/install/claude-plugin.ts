// Our own Claude Code plugin: where it is installed, and when its hook has to stand back.
import { join } from "node:path";
import { claudeFolder } from "../catalog/claude-folder.ts";
import type { Place } from "../catalog/stamp.ts";
import { readText } from "../files.ts";
import { parseJson } from "../json.ts";
import { onPath } from "../shell.ts";
import { isObject, ourEntries, stalePath, wordsOf } from "./entries.ts";

const objectOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});

/** Claude Code passes over a file that it cannot read, and so do we. */
const objectAt = (path: string): Record<string, unknown> => {
  try {
    return objectOf(parseJson(readText(path)));
  } catch {
    return {};
  }
};

const projectSettings = ({ project }: Place) =>
  ["settings.json", "settings.local.json"].map((file) => objectAt(join(project, ".claude", file)));

/** Whether a working hook in the settings answers this event too. Claude Code would run both. */
export const settingsHookRuns = (event: unknown, place: Place): boolean =>
  [objectAt(join(claudeFolder(place), "settings.json")), ...projectSettings(place)]
    .flatMap(ourEntries)
    .filter((entry) => entry.event === event)
    .map(({ handler }) => wordsOf(handler))
    .some(([program = "", ...rest]) => {
      const found = program.includes("/") || onPath(program, place.env.PATH) !== undefined;
      return found && stalePath([program, ...rest]) === undefined;
    });

export const pluginFolder = (settings: Readonly<Record<string, unknown>>, place: Place): string | undefined => {
  const enabled = Object.assign({}, ...[settings, ...projectSettings(place)].map((one) => one.enabledPlugins));
  const id = Object.keys(enabled).find((key) => key.startsWith("cuelog@") && enabled[key]);
  if (id === undefined) return undefined;
  const folder = join(claudeFolder(place), "plugins");
  const { source, installLocation } = objectOf(objectAt(join(folder, "known_marketplaces.json")).cuelog);
  // A plugin from a marketplace in a local folder runs from there, not from its installed copy.
  if (id === "cuelog@cuelog" && objectOf(source).source === "directory") return join(String(installLocation), "plugin");
  const installs = objectOf(objectAt(join(folder, "installed_plugins.json")).plugins)[id];
  const { installPath } = objectOf([installs].flat()[0]);
  return typeof installPath === "string" ? installPath : undefined;
};
