// Flags that try other settings without changing the user's.
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import { orWrongCall, UsageError } from "../adapters/errors.ts";
import { parseSetting } from "../events/parse-setting.ts";
import type { Settings } from "../events/settings.ts";

export const repeated = (name: string, metavar: string, description: string) =>
  Flag.String(name).pipe(Flag.withMetavar(metavar), Flag.withDescription(description), Flag.atLeast(0));

export const set = repeated("set", "KEY=VALUE", "Use another value for a setting; may be repeated");

/** The two sides of `A=B`. */
export const sidesOf = (pair: string, form: string) => {
  const at = pair.indexOf("=");
  return at > 0
    ? Effect.succeed([pair.slice(0, at).trim(), pair.slice(at + 1)] as const)
    : Effect.fail(new UsageError({ message: `"${pair}" is not of the form ${form}` }));
};

export const changed = Effect.fnUntraced(function* (settings: Settings, pairs: readonly string[]) {
  let result = settings;
  for (const pair of pairs) {
    const { key, value } = yield* orWrongCall(parseSetting(...(yield* sidesOf(pair, "KEY=VALUE"))));
    result = { ...result, [key]: value };
  }
  return result;
});
