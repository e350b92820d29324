import type { Event, EventOf } from "../../events/event.ts";
import { sessionDigest } from "../../events/upkeep.ts";
import { listings } from "../../projections/history.ts";
import { readSegment } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";

/** What the log already holds, and what it must never hold again. */
export class Known {
  /** How many events have each key, compacted and erased ones included. */
  private readonly counts = new Map<string, number>();
  /** Their sum. Neither compaction nor erasure lowers it. */
  total = 0;
  /** The keys of what was forgotten. */
  readonly erased = new Set<string>();
  /** The key under which each record was first met, by its `recordId`. */
  readonly records = new Map<string, string>();
  readonly listings = new Map<string, EventOf<"listing">>();
  /** The imported tool calls that have each key. */
  private readonly calls = new Map<string, Pick<Event, "session" | "at">[]>();
  private readonly erasedSessions = new Set<string>();
  private before = Number.NEGATIVE_INFINITY;

  constructor(segments: readonly Segment[]) {
    for (const segment of segments) readSegment(segment, 0, segment.size, (event) => this.learn(event));
  }

  learn(event: Event): void {
    const { type, id, key } = event;
    if (key !== undefined) {
      this.count(key);
      if (type === "erased") this.erased.add(key);
      if (type === "erased" || (event.imported && (type === "prompt" || type === "pick"))) this.records.set(id, key);
      if (type === "pick" && event.imported && event.via === "tool") {
        const calls = this.calls.get(key) ?? [];
        if (calls.push({ session: event.session, at: event.at }) === 1) this.calls.set(key, calls);
      }
    }
    if (type === "checkpoint") for (const dropped of event.keys ?? []) this.count(dropped);
    if (type === "forget" && event.erasedSession) this.erasedSessions.add(event.erasedSession);
    if (type === "forget" && event.before) this.before = Math.max(this.before, Date.parse(event.before));
    listings(this.listings, event, undefined);
  }

  /** Whether the log lacks this, the nth event with its key in one transcript. */
  lacks({ key, session, at }: { key: string; session?: string | undefined; at?: string }, nth = 1): boolean {
    if (this.erased.has(key)) return false;
    const count = this.counts.get(key) ?? 0;
    // Some model providers number their tool calls from 1 in every session. A fork's copy would have the same time.
    const calls = this.calls.get(key) ?? [];
    return nth > count || (calls.length === count && calls.every((call) => call.session !== session && call.at !== at));
  }

  get hasErasedSessions(): boolean {
    return this.erasedSessions.size > 0;
  }

  isErasedSession(session: string): boolean {
    return this.hasErasedSessions && this.erasedSessions.has(sessionDigest(session));
  }

  isForgotten({ session, at }: { session: string; at: string }): boolean {
    return Date.parse(at) < this.before || this.isErasedSession(session);
  }

  private count(key: string): void {
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    this.total++;
  }
}
