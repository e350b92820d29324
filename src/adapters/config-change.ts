import { realpathSync } from "node:fs";
import * as Effect from "effect/Effect";
import { settingsDigest } from "../events/settings.ts";
import { configPath, loadSettings, readConfig } from "./config.ts";
import { onDisk } from "./errors.ts";
import { replaceFile, unlessMissing } from "./files.ts";
import { exclusively } from "./lock.ts";
import { append } from "./log/event-log.ts";

/** Sets keys in `config.json`, or removes those without a value, and keeps the rest. Returns whether it changed. */
export const changeSettings = Effect.fnUntraced(function* (changes: readonly { key: string; value: unknown }[]) {
  const path = yield* configPath;
  const before = yield* readConfig;
  const replaced = new Set(changes.map(({ key }) => key.toLowerCase()));
  const kept = before.filter(([key]) => !replaced.has(key.toLowerCase()));
  const added = changes.flatMap(({ key, value }): [string, unknown][] => (value === undefined ? [] : [[key, value]]));
  if (added.length === 0 && kept.length === before.length) return false;

  const config: Record<string, unknown> = Object.create(null);
  for (const [key, value] of [...kept, ...added]) {
    const [, group, leaf] = /^(\w+)\.(\w+)$/.exec(key) ?? [];
    if (group && leaf) config[group] = { ...(config[group] as object), [leaf]: value };
    else config[key] = value;
  }
  // The file may be a link into the user's dotfiles.
  const write = () =>
    replaceFile(unlessMissing(() => realpathSync(path)) ?? path, `${JSON.stringify(config, null, 2)}\n`);
  yield* onDisk("write", path, write);
  // The log tells when each set of settings began. A file that is still wrong elsewhere has none yet.
  const values = yield* Effect.orElseSucceed(loadSettings, () => undefined);
  if (values) yield* append({ type: "settings", settings: settingsDigest(values), values });
  return true;
}, exclusively("config"));
