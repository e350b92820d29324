import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { loadSettings } from "../adapters/config.ts";
import { changeSettings } from "../adapters/config-change.ts";
import { orWrongCall } from "../adapters/errors.ts";
import { report, table } from "../adapters/terminal/output.ts";
import { paint } from "../adapters/terminal/text.ts";
import { parseKey, parseSetting, rangeOf } from "../events/parse-setting.ts";
import { DEFAULTS, SETTINGS, type SettingKey, type Settings } from "../events/settings.ts";
import { argument, json } from "./flags.ts";

const key = argument("key", "A setting, such as gate.confidence");

const describe = (settings: Settings): string =>
  table(
    ["setting", "value", "takes", "meaning"],
    (Object.keys(SETTINGS) as SettingKey[]).map((key) => [
      key,
      settings[key] === DEFAULTS[key] ? `${settings[key]}` : paint.bold(`${settings[key]} (default ${DEFAULTS[key]})`),
      rangeOf(key),
      SETTINGS[key].about,
    ]),
  );

const show = Effect.fnUntraced(function* ({ key, json }: { key?: string | undefined; json: boolean }) {
  const known = key === undefined ? undefined : yield* orWrongCall(parseKey(key));
  const settings = yield* loadSettings;
  yield* known === undefined ? report(json, settings, describe) : report(json, settings[known], String);
});

const get = Command.make("get", { key: key.pipe(Argument.withDefault(undefined)), json }, show).pipe(
  Command.withDescription("Print one setting, or all"),
  Command.withExamples([{ command: "cuelog config get gate.confidence" }]),
);

const set = Command.make(
  "set",
  { key, value: argument("value", "Its new value"), json },
  Effect.fnUntraced(function* ({ key, value, json }) {
    const setting = yield* orWrongCall(parseSetting(key, value));
    yield* changeSettings([setting]);
    yield* report(json, setting, ({ key, value }) => `${key} = ${value}`);
  }),
).pipe(
  Command.withDescription("Change a setting"),
  Command.withExamples([{ command: "cuelog config set gate.confidence 0.7" }]),
);

const unset = Command.make(
  "unset",
  { key, json },
  Effect.fnUntraced(function* ({ key, json }) {
    // A key that is in the file by mistake can be removed too.
    const known = Result.getOrUndefined(parseKey(key));
    const changed = yield* changeSettings([{ key: known ?? key, value: undefined }]);
    if (!changed) yield* orWrongCall(parseKey(key));
    yield* report(json, { key: known ?? key, value: known && DEFAULTS[known] }, ({ key, value }) =>
      value === undefined ? "Removed." : `${key} = ${value} (default)`,
    );
  }),
).pipe(
  Command.withDescription("Return a setting to its default"),
  Command.withExamples([{ command: "cuelog config unset gate.confidence" }]),
);

export const config = Command.make("config", { json }, show).pipe(
  Command.withDescription("Read and change the settings"),
  Command.withExamples([{ command: "cuelog config set gate.confidence 0.7" }]),
  Command.withSubcommands([get, set, unset]),
);
