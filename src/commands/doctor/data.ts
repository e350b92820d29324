import { accessSync, constants, existsSync, statSync } from "node:fs";
import * as Effect from "effect/Effect";
import { loadSettings } from "../../adapters/config.ts";
import { failuresPath } from "../../adapters/failures.ts";
import { logFolder } from "../../adapters/folders.ts";
import type { Finding } from "../../adapters/install/installer.ts";
import { type Damage, inspectLog } from "../../adapters/log/inspect.ts";
import { Machine } from "../../adapters/machine.ts";
import { recentFailures } from "../../adapters/recent-failures.ts";
import { shellWord } from "../../adapters/shell.ts";
import { plural, size } from "../../adapters/terminal/text.ts";

export const checkSettings = loadSettings.pipe(
  Effect.as<Finding[]>([{ level: "ok", topic: "settings", message: "valid" }]),
  Effect.catch(({ message }) =>
    Effect.succeed<Finding[]>([
      {
        level: "error",
        topic: "settings",
        message,
        fix: "correct the file, or delete it for the defaults; until then the hook is silent",
      },
    ]),
  ),
);

export const checkFolder = Machine.useSync(({ data }) =>
  [data, logFolder(data)].filter(existsSync).flatMap((folder): Finding[] => {
    const [topic, fix] = ["data", `chmod 700 ${shellWord(folder)}`];
    try {
      accessSync(folder, constants.W_OK | constants.X_OK);
    } catch {
      return [{ level: "error", topic, message: `${folder} cannot be written, so nothing is logged`, fix }];
    }
    const open = process.platform !== "win32" && (statSync(folder).mode & 0o077) !== 0;
    return open ? [{ level: "note", topic, message: `other users can list ${folder}`, fix }] : [];
  }),
);

const DAMAGE: Record<Damage["fault"], string> = {
  torn: "was cut short",
  corrupt: "is not JSON",
  invalid: "is not a valid event",
  "too-long": "is longer than 8 MB",
  unknown: "is an event from a newer cuelog",
};
const MAX_LINES = 20;

export const checkLog = Effect.map(inspectLog, ({ bytes, events, damaged }): Finding[] => [
  { level: "ok", topic: "log", message: `${plural(events, "event")}, ${size(bytes)}` },
  ...damaged.slice(0, MAX_LINES).map(({ file, line, fault }): Finding => {
    // Later decisions name their place in the log by byte, so removing a line would shift them.
    const fix = fault === "unknown" ? "upgrade cuelog" : "none is needed: it is passed over. Leave its length as it is";
    return { level: "warning", topic: "log", message: `${file}:${line} ${DAMAGE[fault]}`, fix };
  }),
  ...(damaged.length > MAX_LINES
    ? [{ level: "warning", topic: "log", message: `${damaged.length - MAX_LINES} more lines are passed over` } as const]
    : []),
]);

export const checkFailures = Effect.gen(function* () {
  const fix = `mend that cause; to clear this list: rm ${shellWord(failuresPath((yield* Machine).data))}`;
  const causes = new Map<string, string[]>();
  for (const { at, message } of yield* recentFailures) causes.set(message, [...(causes.get(message) ?? []), at]);
  return [...causes].slice(-10).map(
    ([cause, times]): Finding => ({
      level: "warning",
      topic: "hook",
      message: `failed ${plural(times.length, "time")}, last at ${times.at(-1)}: ${cause}`,
      fix,
    }),
  );
});
