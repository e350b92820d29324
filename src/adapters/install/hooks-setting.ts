// Our entries in a `hooks` setting, which all three hosts nest alike: event, then groups, then handlers.
import { isDeepStrictEqual } from "node:util";
import { type Installed, isObject, ourEntries } from "./entries.ts";
import type { Handler, Installer } from "./installer.ts";
import { settingsIn, withValue } from "./settings-file.ts";

export const installedIn = (text: string): Installed[] => ourEntries(settingsIn(text));

/** What is wrong with the shape of the setting, if we could not add to it safely. */
export const shapeFault = (text: string, { events }: Installer): string | undefined => {
  const { hooks = {} } = settingsIn(text);
  if (!isObject(hooks)) return '"hooks" is not an object';
  const event = Object.keys(events).find((name) => hooks[name] !== undefined && !Array.isArray(hooks[name]));
  return event && `"hooks.${event}" is not a list`;
};

/** Last first, so that the places of the others hold. A group or an event goes with its last handler. */
const without = (text: string, entries: readonly Installed[]): string =>
  entries.reduceRight((rest, { event, group, index }) => {
    const groups = (settingsIn(rest).hooks as Record<string, { hooks: unknown[] }[]>)[event]!;
    const depth = groups[group]!.hooks.length > 1 ? 5 : groups.length > 1 ? 3 : 2;
    return withValue(rest, ["hooks", event, group, "hooks", index].slice(0, depth), undefined);
  }, text);

export const withoutOurHooks = (text: string): string => {
  const rest = without(text, installedIn(text));
  return rest !== text && Object.keys(settingsIn(rest).hooks as object).length === 0
    ? withValue(rest, ["hooks"], undefined)
    : rest;
};

/** An entry that is already there keeps its place: Codex approves a hook by its position. */
export const withOurHooks = (text: string, { events }: Installer, handler: Handler): string => {
  const isWanted = (entry: Installed, _: number, all: Installed[]) =>
    all.find(({ event, matcher }) => event === entry.event && (matcher ?? "") === events[event]) === entry;
  let result = without(
    text,
    installedIn(text).filter((...found) => !isWanted(...found)),
  );
  for (const [event, matcher] of Object.entries(events)) {
    const present = installedIn(result).find((entry) => entry.event === event);
    if (!present) result = withValue(result, ["hooks", event, -1], { matcher: matcher || undefined, hooks: [handler] });
    else if (!isDeepStrictEqual({ ...present.handler }, handler)) {
      result = withValue(result, ["hooks", event, present.group, "hooks", present.index], handler);
    }
  }
  return result;
};
