import * as Effect from "effect/Effect";
import { orWrongCall } from "../adapters/errors.ts";
import { Machine } from "../adapters/machine.ts";
import { parseTime } from "../events/parse-time.ts";
import { option } from "./flags.ts";

/** The value of a flag that takes a time, if it was given. */
export const timeOf = Effect.fnUntraced(function* (typed: string | undefined) {
  return typed === undefined ? undefined : yield* orWrongCall(parseTime(typed, yield* (yield* Machine).now));
});

export const asOf = option("as-of", "TIME", "As things stood then: 2026-03-01, 2026-03-01T09:30Z, 2h, 3d");
