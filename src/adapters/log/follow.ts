import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { Event } from "../../events/event.ts";
import { onDisk } from "../errors.ts";
import { readLog } from "./event-log.ts";
import { decodeLine, linesOf } from "./read.ts";
import { isCompacted, type Segment } from "./segments.ts";

const POLL_MS = 200;
const BATCH = 500;

/** The log as a stream. With `follow` it waits for more at the end. `skipped` hears of each line that is no event. */
export const streamLog = (follow: boolean, skipped: () => void) => {
  const offsets = new Map<string, number>();

  function* unread(segments: readonly Segment[]): Generator<Event[]> {
    let batch: Event[] = [];
    // A compaction's output is old news to a follower.
    for (const segment of offsets.size > 0 ? segments.filter(({ name }) => !isCompacted(name)) : segments) {
      for (const line of linesOf(segment, offsets.get(segment.name))) {
        offsets.set(segment.name, line.end);
        const event = decodeLine(line);
        if (typeof event === "object") batch.push(event);
        else if (event !== "blank") skipped();
        if (batch.length < BATCH) continue;
        yield batch;
        batch = [];
      }
    }
    yield batch;
  }

  const pass = Stream.unwrap(
    readLog((segments) =>
      Stream.unfold(unread(segments), (batches) =>
        onDisk("read", "the log", () => {
          const { done, value } = batches.next();
          return done ? undefined : ([value, batches] as const);
        }),
      ),
    ),
  ).pipe(Stream.flattenIterable);
  return follow ? Stream.forever(Stream.concat(pass, Stream.fromEffectDrain(Effect.sleep(POLL_MS)))) : pass;
};
