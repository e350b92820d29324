import { existsSync, readFileSync, rmSync } from "node:fs";
import { structuredPatch } from "diff";
import * as Effect from "effect/Effect";
import { InputError, onDisk } from "../errors.ts";
import { readText, unlessMissing } from "../files.ts";
import { placeHere } from "../offer/place.ts";
import { launcher } from "../shell.ts";
import { inert, paint } from "../terminal/text.ts";
import { shapeFault, withOurHooks, withoutOurHooks } from "./hooks-setting.ts";
import type { Installer } from "./installer.ts";
import { backUp, backupPath, readSettingsFile, writeSettingsFile } from "./settings-file.ts";

/** An edit to a host's settings that has yet to be made. */
export interface Change {
  readonly installer: Installer;
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string;
  /** The hook's script, if it has to be written or removed. */
  readonly script?: { readonly path: string; readonly action: "write" | "remove" } | undefined;
}

export const settingsOf = Effect.fnUntraced(function* (installer: Installer) {
  const place = yield* placeHere(installer.host);
  const path = installer.settingsPath(place);
  return { place, path, before: yield* readSettingsFile(path, installer.comments) };
});

const scriptAt = (path: string) => onDisk("read", path, () => unlessMissing(() => readText(path)));

export const planInstall = Effect.fnUntraced(function* (installer: Installer) {
  const { place, path, before } = yield* settingsOf(installer);
  const fault = shapeFault(before ?? "", installer);
  if (fault) return yield* new InputError({ message: `in ${path}, ${fault}, so it was left untouched` });
  const after = withOurHooks(before ?? "", installer, installer.handler(yield* launcher, place));
  const wanted = installer.script?.(yield* launcher, place);
  const stale = wanted && wanted.text !== (yield* scriptAt(wanted.path));
  const script = stale ? ({ path: wanted.path, action: "write" } as const) : undefined;
  return { installer, path, before, after, script } satisfies Change;
});

export const planUninstall = Effect.fnUntraced(function* (installer: Installer) {
  const { place, path, before } = yield* settingsOf(installer);
  const after = withoutOurHooks(before ?? "");
  // Adding an entry may have laid its neighbours out anew. If nothing else changed, the first text comes back.
  const first = unlessMissing(() => readFileSync(backupPath(path, 1), "utf8"));
  const essence = (text: string) => text.replace(/("(?:[^"\\]|\\.)*")|\s+/g, "$1") || "{}";
  const same = first !== undefined && after !== before && essence(first) === essence(after);
  const left = installer.script?.(yield* launcher, place).path;
  const script = left && existsSync(left) ? ({ path: left, action: "remove" } as const) : undefined;
  return { installer, path, before, after: same ? first : after, script } satisfies Change;
});

export const isNeeded = ({ before = "", after, script }: Change): boolean => before !== after || script !== undefined;

/** Makes the change, and returns where the old text was kept. A new script is the installer's to `prepare`. */
export const applyChange = Effect.fnUntraced(function* ({ path, before, after, script }: Change) {
  if (script?.action === "remove") yield* onDisk("remove", script.path, () => rmSync(script.path));
  if ((before ?? "") === after) return undefined;
  const backup = before === undefined ? undefined : yield* backUp(path, before);
  yield* writeSettingsFile(path, before, after);
  return backup;
});

const COLOURS: Record<string, (line: string) => string> = { "+": paint.green, "-": paint.red };

export const describeChange = ({ installer, path, before = "", after, script }: Change): string => {
  const lines = structuredPatch("", "", before, after, "", "", { context: 1 })
    .hunks.flatMap((hunk) => hunk.lines)
    .filter((line) => !line.startsWith("\\"))
    .map((line) => (COLOURS[line[0]!] ?? String)(inert(line.trimEnd())));
  if (script) lines.push(`${script.action === "write" ? "Write" : "Remove"} the hook's script, ${inert(script.path)}`);
  return [paint.bold(`${installer.title}: ${inert(path)}`), ...lines].join("\n");
};
