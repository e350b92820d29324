// Which turns of a session the log has yet to remember. It reads back only as far as the session's last exchange.
import type { Event, EventOf } from "../../events/event.ts";
import { sessionDigest } from "../../events/upkeep.ts";
import { newestFirst, ofTypes } from "../log/read.ts";
import { dateOfSegment, type Segment } from "../log/segments.ts";

/** Far more than all other sessions write during one turn. */
const MAX_BYTES = 8 << 20;

/** A logged prompt that no exchange follows. */
export interface OpenPrompt {
  readonly prompt: EventOf<"prompt">;
  readonly selection: EventOf<"selection"> | undefined;
  /** The keys that were recorded or erased after it. */
  readonly since: ReadonlySet<string>;
  /** Nothing was typed or erased after it, so the answer that ends the turn is its own. */
  readonly isLast: boolean;
}

export interface Unrecorded {
  /** Oldest first. */
  readonly open: readonly OpenPrompt[];
  /** The keys of everything that was read, and of what among that was erased. */
  readonly keys: ReadonlySet<string>;
  readonly erased: ReadonlySet<string | undefined>;
  /** A turn that began before this may have been recorded or erased without its key being among those. */
  readonly horizon: number;
}

const MAX_OPEN = 8;

export const unrecordedIn = (segments: readonly Segment[], session: string): Unrecorded => {
  const open: OpenPrompt[] = [];
  const keys = new Set<string>();
  const erased = new Set<string | undefined>();
  const selections = new Map<string | undefined, EventOf<"selection">>();
  let [horizon, isLast] = [Number.NEGATIVE_INFINITY, true];
  const raise = (at: string) => {
    horizon = Math.max(horizon, Date.parse(at));
  };
  const note = (event: Event) => {
    if (event.key !== undefined) keys.add(event.key);
    if (event.type === "erased") {
      erased.add(event.key);
      // The turn that is ending is the one whose prompt was erased, whatever key the transcript gives it.
      if (isLast && event.session === session && !event.imported) horizon = Number.POSITIVE_INFINITY;
      isLast = false;
    } else if (event.type === "checkpoint") raise(event.at);
    else if (event.type === "forget" && event.before) raise(event.before);
    else if (event.type === "forget" && event.erasedSession === sessionDigest(session)) raise(event.at);
  };

  const containing = new RegExp(
    `${(ofTypes("erased", "forget", "checkpoint") as RegExp).source}|${literally(session)}`,
  );
  for (const { event } of newestFirst(segments, { containing, maxBytes: MAX_BYTES })) {
    const isOurs = event.session === session && !event.imported;
    if (isOurs && event.type === "prompt") {
      open.unshift({ prompt: event, selection: selections.get(event.id), since: new Set(keys), isLast });
      isLast = false;
    }
    note(event);
    if (!isOurs) continue;
    if (event.type === "selection") selections.set(event.prompt, event);
    if (event.type === "pick" && event.via === "slash") isLast = false;
    const hasBegun = event.type === "session" && event.source !== "compact" && open.length > 0;
    if (event.type === "exchange" || hasBegun || open.length === MAX_OPEN) {
      raise(event.at);
      return { open, keys, erased, horizon };
    }
  }
  // What lies beyond the limit was written on or before the day of the segment in which the reading stopped.
  let size = 0;
  const unread = segments.findLast((segment) => {
    size += segment.size;
    return size > MAX_BYTES;
  });
  if (unread) raise(`${dateOfSegment(unread.name)}T00:00:00Z`);
  return { open, keys, erased, horizon };
};

/** A pattern for a text as a JSON string. */
const literally = (text: string): string =>
  JSON.stringify(text).replace(/[^\w]/g, (mark) => (mark < "\x7f" ? `\\${mark}` : mark));
