import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { closest } from "fastest-levenshtein";
import { SETTINGS, type SettingKey, type Settings } from "./settings.ts";

export interface Setting {
  readonly key: SettingKey;
  readonly value: Settings[SettingKey];
}

const KEYS = Object.keys(SETTINGS) as SettingKey[];

/** A key in any letter case, or a refusal that names the nearest. */
export const parseKey = (typed: string): Result.Result<SettingKey, string> => {
  const key = KEYS.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
  const start = typed.slice(0, 60);
  return key
    ? Result.succeed(key)
    : Result.fail(`there is no setting "${start}"; the nearest is ${closest(start, KEYS)}`);
};

/** What a setting takes, in words. */
export const rangeOf = (key: SettingKey): string => {
  const setting = SETTINGS[key];
  if ("choices" in setting) return setting.choices.join(", ");
  return `${setting.range.minimum} to ${setting.range.maximum}${setting.range.whole ? ", whole" : ""}`;
};

/** A setting from a file or a command line, or a refusal that names the nearest valid key or value. */
export const parseSetting = (typedKey: string, typed: unknown): Result.Result<Setting, string> =>
  Result.flatMap(parseKey(typedKey), (key) => {
    const setting = SETTINGS[key];
    const text = (typeof typed === "object" ? JSON.stringify(typed) : String(typed)).trim().toLowerCase().slice(0, 60);
    const value =
      "choices" in setting ? setting.choices.find((choice) => `${choice}` === text) : Number(text || "none");
    if (Schema.is(setting.schema)(value)) return Result.succeed({ key, value });

    const nearest = "choices" in setting ? closest(text, setting.choices.map(String)) : clamped(Number(value), setting);
    return Result.fail(`${key} cannot be "${text}" (it takes ${rangeOf(key)}); the nearest valid value is ${nearest}`);
  });

const clamped = (
  value: number,
  { initial, range }: Extract<(typeof SETTINGS)[SettingKey], { range: object }>,
): number =>
  Number.isNaN(value)
    ? initial
    : Math.min(range.maximum, Math.max(range.minimum, range.whole ? Math.round(value) : value));
