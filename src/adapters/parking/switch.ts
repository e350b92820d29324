/**
 * Parking by Claude Code's own switch: `skillOverrides: {"x": "name-only"}` drops a skill's description and leaves it
 * loadable. A ledger beside the settings, where it outlives our data folder, tells our entries from the user's own.
 * It gains a name before the settings do and loses it after them, so a kill never leaves an entry unaccounted for.
 */
import { readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Place } from "../catalog/stamp.ts";
import { InputError, onDisk } from "../errors.ts";
import { filesIn, readText, replaceFile, unlessMissing } from "../files.ts";
import { claudeCodeInstaller } from "../install/claude-code.ts";
import { isObject } from "../install/entries.ts";
import { backUp, readSettingsFile, settingsIn, withValue, writeSettingsFile } from "../install/settings-file.ts";

const KEY = "skillOverrides";
const NAME_ONLY = "name-only";

const Ledger = Schema.Struct({
  /** Each skill that we switched, with the value that it had before, if any. */
  skills: Schema.Array(Schema.Struct({ name: Schema.String, was: Schema.optional(Schema.Unknown) })),
  /** The file that holds the settings as they were before the first switch. Without it, there were none. */
  backup: Schema.optional(Schema.String),
  /** That file was there already, so it is not ours to remove. */
  borrowed: Schema.optional(Schema.Boolean),
});
type Ledger = typeof Ledger.Type;

const pathsOf = (place: Place) => {
  const path = claudeCodeInstaller.settingsPath(place);
  return { path, ledgerPath: `${path}.cuelog-parked` };
};

const readLedger = (path: string) =>
  onDisk("read", path, () => unlessMissing(() => Schema.decodeUnknownSync(Ledger)(JSON.parse(readText(path)))));

const writeLedger = (path: string, ledger: Ledger) =>
  onDisk("write", path, () => replaceFile(path, `${JSON.stringify(ledger, null, 2)}\n`));

const readOverrides = Effect.fnUntraced(function* (path: string) {
  const text = yield* readSettingsFile(path, claudeCodeInstaller.comments);
  const value = settingsIn(text ?? "")[KEY] ?? {};
  if (!isObject(value))
    return yield* new InputError({ message: `in ${path}, "${KEY}" is not an object, so it was left untouched` });
  return { text, overrides: new Map(Object.entries(value)) };
});

/** The skills that we have switched. */
export const switchedSkills = Effect.fnUntraced(function* (place: Place) {
  if (place.host !== claudeCodeInstaller.host) return [];
  return (yield* readLedger(pathsOf(place).ledgerPath))?.skills.map(({ name }) => name) ?? [];
});

const newLedger = Effect.fnUntraced(function* (path: string, text: string | undefined) {
  if (text === undefined) return { skills: [] } as Ledger;
  const earlier = filesIn(dirname(path));
  const backup = basename(yield* backUp(path, text));
  return { skills: [], backup, borrowed: earlier.includes(backup) } as Ledger;
});

export const switchOff = Effect.fnUntraced(function* (place: Place, names: readonly string[]) {
  if (names.length === 0) return;
  const { path, ledgerPath } = pathsOf(place);
  const { text, overrides } = yield* readOverrides(path);
  const ledger = (yield* readLedger(ledgerPath)) ?? (yield* newLedger(path, text));
  const skills = new Map(ledger.skills.map((skill) => [skill.name, skill]));
  for (const name of names) {
    if (overrides.get(name) !== NAME_ONLY) skills.set(name, { name, was: overrides.get(name) });
    overrides.set(name, NAME_ONLY);
  }
  yield* writeLedger(ledgerPath, { ...ledger, skills: [...skills.values()] });
  yield* writeSettingsFile(path, text, withValue(text ?? "", [KEY], Object.fromEntries(overrides)));
});

/** Undoes our entries for these skills. One that the user has changed since is theirs, and stays. */
export const switchBack = Effect.fnUntraced(function* (place: Place, names: readonly string[]) {
  const { path, ledgerPath } = pathsOf(place);
  const ledger = names.length > 0 ? yield* readLedger(ledgerPath) : undefined;
  if (!ledger) return;
  const { text, overrides } = yield* readOverrides(path);
  const leaving = new Set(names);
  const undone = ledger.skills.filter(({ name }) => leaving.has(name) && overrides.get(name) === NAME_ONLY);
  for (const { name, was } of undone) was === undefined ? overrides.delete(name) : overrides.set(name, was);

  const backup = ledger.backup && join(dirname(path), basename(ledger.backup));
  const first = backup && (yield* onDisk("read", backup, () => unlessMissing(() => readFileSync(backup, "utf8"))));
  const none = settingsIn(first ?? "")[KEY] === null ? null : KEY in settingsIn(first ?? "") ? {} : undefined;
  const edited =
    undone.length > 0 ? withValue(text!, [KEY], overrides.size > 0 ? Object.fromEntries(overrides) : none) : text;
  // An edit lays its neighbours out anew. If nothing else has changed, the first text comes back.
  const isAsFirst = edited !== undefined && isDeepStrictEqual(settingsIn(edited), settingsIn(first ?? ""));
  const after = isAsFirst && undone.length > 0 ? (first ?? edited) : edited;
  if (after !== undefined && after !== text) yield* writeSettingsFile(path, text, after);

  const skills = ledger.skills.filter(({ name }) => !leaving.has(name));
  if (skills.length > 0) return yield* writeLedger(ledgerPath, { ...ledger, skills });
  yield* onDisk("remove", ledgerPath, () => {
    if (isAsFirst && !backup) rmSync(realpathSync(path));
    if (backup && after === first && !ledger.borrowed) rmSync(backup, { force: true });
    rmSync(ledgerPath);
  });
});
