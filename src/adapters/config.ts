import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { parseSetting } from "../events/parse-setting.ts";
import { DEFAULTS, type Settings } from "../events/settings.ts";
import { InputError, messageOf, onDisk } from "./errors.ts";
import { asUtf8, readText, unlessMissing } from "./files.ts";
import { withinLimits } from "./json.ts";
import { Machine } from "./machine.ts";
import { oneLine } from "./terminal/inert.ts";

const MAX_MB = 1;

export const configPath = Machine.useSync(({ data }) => join(data, "config.json"));

const isGroup = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What `config.json` says, unchecked, by dotted key. `{"gate": {"confidence": 1}}` and `"gate.confidence"` both do. */
export const readConfig = Effect.gen(function* () {
  const path = yield* configPath;
  const read = () => unlessMissing(() => withinLimits(asUtf8(readText(path, MAX_MB))));
  const text = (yield* onDisk("read", path, read))?.trim() || "{}";
  const refuse = (fault: string) => new InputError({ message: `${path} ${fault}` });
  const config: unknown = yield* Effect.try({
    try: () => JSON.parse(text),
    catch: (error) => refuse(`is not valid JSON: ${oneLine(messageOf(error))}`),
  });
  if (!isGroup(config)) return yield* refuse("must hold a JSON object");
  return Object.entries(config).flatMap(([key, value]): [string, unknown][] =>
    isGroup(value) ? Object.entries(value).map(([inner, leaf]) => [`${key}.${inner}`, leaf]) : [[key, value]],
  );
});

/** The user's settings over the defaults. */
export const loadSettings = Effect.gen(function* () {
  const settings: Record<string, unknown> = { ...DEFAULTS };
  for (const [key, value] of yield* readConfig) {
    const setting = parseSetting(key, value);
    if (Result.isFailure(setting))
      return yield* new InputError({ message: `${yield* configPath}: ${setting.failure}` });
    settings[setting.success.key] = setting.success.value;
  }
  return settings as Settings;
});
