import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { InputError } from "../adapters/errors.ts";
import { append as appendEvents, newId, readLog } from "../adapters/log/event-log.ts";
import { eventsOf, MAX_LINE_BYTES } from "../adapters/log/read.ts";
import { Machine } from "../adapters/machine.ts";
import { MAX_INPUT_MB, recordsIn } from "../adapters/rows.ts";
import { readStdin } from "../adapters/stdin.ts";
import { report } from "../adapters/terminal/output.ts";
import { plural } from "../adapters/terminal/text.ts";
import type { Event } from "../events/event.ts";
import { parseEvent } from "../events/parse-event.ts";
import { isoOf } from "../events/time.ts";
import { json } from "./flags.ts";

/** One write of a million events would take a gigabyte more, and hold up the hooks. */
const EVENTS_A_WRITE = 10_000;

/** Half of a log line's limit, since redaction may lengthen an event. */
const isTooLong = (value: unknown): boolean => Buffer.byteLength(JSON.stringify(value)) > MAX_LINE_BYTES / 2;

export const append = Command.make(
  "append",
  { json },
  Effect.fnUntraced(function* ({ json }) {
    const at = isoOf(yield* (yield* Machine).now);
    const events = new Map<string, Event>();
    const ownIds = new Set<string>();
    let given = 0;
    for (const { line, value } of recordsIn(yield* readStdin(MAX_INPUT_MB))) {
      given++;
      const id = newId();
      const event = Result.flatMap(value, (one) =>
        isTooLong(one) ? Result.fail("longer than 4 MB") : parseEvent(one, { id, at }),
      );
      if (Result.isFailure(event)) {
        return yield* new InputError({ message: `line ${line}: ${event.failure}\nNothing was appended.` });
      }
      if (!events.has(event.success.id)) events.set(event.success.id, event.success);
      if (event.success.id !== id) ownIds.add(event.success.id);
    }

    // A caller that brings its own ids may safely send an event again.
    if (ownIds.size > 0) {
      yield* readLog((segments) => {
        for (const { event } of eventsOf(segments, ownIds.size === 1 ? JSON.stringify([...ownIds][0]) : "")) {
          events.delete(event.id);
        }
      });
    }
    const all = [...events.values()];
    for (let at = 0; at < all.length; at += EVENTS_A_WRITE) yield* appendEvents(all.slice(at, at + EVENTS_A_WRITE));
    const result = { added: events.size, known: given - events.size, ids: [...events.keys()] };
    yield* report(
      json,
      result,
      ({ added, known }) => `Appended ${plural(added, "event")}${known ? `; ${known} already in the log` : ""}.`,
    );
  }),
).pipe(
  Command.withDescription("Add events from stdin, one JSON object a line: all of them, or none if one is invalid"),
  Command.withExamples([{ command: `echo '{"type":"pick","context":"sql-review","by":"user"}' | cuelog append` }]),
);
