import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { FORMAT } from "../../events/envelope.ts";
import type { Draft, Event } from "../../events/event.ts";
import { isoOf } from "../../events/time.ts";
import { type FileError, onDisk } from "../errors.ts";
import { logFolder } from "../folders.ts";
import { Machine } from "../machine.ts";
import { appendLines } from "./append.ts";
import { type Segment, withSegments } from "./segments.ts";

/** 62 random bits. V8 seeds `Math.random` from the system's entropy, without the cost of loading `node:crypto`. */
export const newId = (): string => randomPart() + randomPart();

const randomPart = () =>
  Math.floor(Math.random() * 36 ** 6)
    .toString(36)
    .padStart(6, "0");

export const stamp = (draft: Draft, now: number): Event => {
  const { id = newId(), at = isoOf(now), type, ...fields } = draft;
  return { v: FORMAT, id, at, type, ...fields } as Event;
};

/** The append-only log: the only truth. */
export class EventLog extends Context.Service<
  EventLog,
  {
    readonly folder: string;
    readonly append: (drafts: readonly Draft[]) => Effect.Effect<Event[], FileError>;
    /** Reads the log as it stands now; later appends are not seen. */
    readonly read: <A>(use: (segments: readonly Segment[]) => A) => Effect.Effect<A, FileError>;
  }
>()("cuelog/EventLog") {
  static readonly at = (folder: string, now: Effect.Effect<number>) =>
    EventLog.of({
      folder,
      append: Effect.fnUntraced(function* (drafts) {
        const time = yield* now;
        const events = drafts.map((draft) => stamp(draft, time));
        const lines = events.map((event) => JSON.stringify(event));
        yield* onDisk("append to", folder, () => appendLines(folder, isoOf(time).slice(0, 10), lines));
        return events;
      }),
      read: (use) => onDisk("read", folder, () => withSegments(folder, use)),
    });

  static readonly layer = Layer.effect(
    EventLog,
    Machine.useSync(({ data, now }) => EventLog.at(logFolder(data), now)),
  );
}

export const append = (drafts: Draft | readonly Draft[]) => EventLog.use((log) => log.append([drafts].flat()));

export const readLog = <A>(use: (segments: readonly Segment[]) => A) => EventLog.use((log) => log.read(use));
