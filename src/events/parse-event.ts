import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { FORMAT } from "./envelope.ts";
import { EVENTS, type Event, isEventType } from "./event.ts";
import { redactEvent } from "./redact-event.ts";

const WITH_OFFSET = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)? ?(Z|[+-]\d\d:?\d\d)$/i;

/** Any unambiguous time, in UTC. Anything else is left for the schema to refuse. */
const inUtc = (at: unknown): unknown =>
  typeof at === "string" && WITH_OFFSET.test(at) && !Number.isNaN(Date.parse(at)) ? new Date(at).toISOString() : at;

/** An event as another program wrote it, checked and redacted. `v`, `id` and `at` may be left out. */
export const parseEvent = (value: unknown, defaults: { id: string; at: string }): Result.Result<Event, string> => {
  const { type, at = defaults.at } = (value ?? {}) as { type?: unknown; at?: unknown };
  if (!isEventType(type)) return Result.fail(`"type" must be one of ${Object.keys(EVENTS).join(", ")}`);
  const whole = { v: FORMAT, id: defaults.id, ...(value as object), at: inUtc(at) };
  return Schema.decodeUnknownResult(EVENTS[type])(whole, { onExcessProperty: "error" }).pipe(
    Result.map((event) => redactEvent(event) as Event),
    Result.mapError(({ message }) => `not a valid ${type} event: ${message.replace(/\s+/g, " ").slice(0, 300)}`),
  );
};
