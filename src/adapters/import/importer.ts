/**
 * Adds to the log what it lacks of some sessions.
 *
 * 1. The log alone decides what is new: the nth occurrence of a key in a transcript is new if the log holds fewer.
 *    So a kill, a lost cache, a fork and a hook that came first all lead to the same events.
 * 2. Events are appended in a transcript's order, so a prompt precedes its picks.
 */
import type { Event, EventOf } from "../../events/event.ts";
import { listingKey, recordId } from "../../events/keys.ts";
import { redact } from "../../events/redact.ts";
import { isoOf } from "../../events/time.ts";
import { sessionDigest } from "../../events/upkeep.ts";
import type { Place } from "../catalog/stamp.ts";
import { FileError } from "../errors.ts";
import { logFolder } from "../folders.ts";
import { appendLines } from "../log/append.ts";
import { stamp } from "../log/event-log.ts";
import { listSegments } from "../log/segments.ts";
import type { Turn } from "../transcripts/turn.ts";
import type { Listing } from "../transcripts/turn-builder.ts";
import { type Bookmarks, openBookmarks } from "./bookmarks.ts";
import { type Keyed, routingOf } from "./drafts.ts";
import { Known } from "./known.ts";
import { memories } from "./memories.ts";
import { catalogNames, type Namer } from "./names.ts";
import { type PastSession, transcriptsOf } from "./sessions.ts";
import { countAdded, type Summary } from "./summary.ts";

/** About 250 KB, so that a hook's own append never waits long. */
const EVENTS_A_WRITE = 250;
/** A kill costs at most this much reading again. */
const BYTES_A_BOOKMARK = 128 << 20;

const namesIn = ({ described, bare }: Pick<Listing, "described" | "bare">) => JSON.stringify([described, bare]);

export class Importer {
  readonly known: Known;
  private readonly bookmarks: Bookmarks;
  private readonly namer: ReturnType<typeof catalogNames>;
  private readonly memoriesOf = memories();
  private readonly batch: Event[] = [];
  /** The newest listing of each host, which is written with the next bookmark. */
  private readonly listed = new Map<string, Listing>();
  /** The `recordId`s of forgotten sessions' turns. */
  private readonly barred = new Set<string>();
  private unsaved = 0;

  constructor(
    private readonly place: Pick<Place, "home" | "data" | "env">,
    private readonly now: () => number,
    private readonly summary: Summary,
  ) {
    this.known = new Known(listSegments(logFolder(place.data)));
    this.bookmarks = openBookmarks(place.data, this.known.total);
    this.namer = catalogNames(place);
  }

  isDone({ session, stamp }: PastSession): boolean {
    return this.bookmarks.sessions.get(sessionDigest(session)) === stamp;
  }

  /** Reads a forgotten session, so that its copies in forks stay out too. */
  bar(past: PastSession): void {
    for (const turns of transcriptsOf(past)) {
      for (const turn of turns) {
        if (turn.record) this.barred.add(recordId(turn.record));
        for (const { key } of routingOf(turn, ({ name }) => name).drafts) this.known.erased.add(key);
      }
    }
  }

  add(past: PastSession, advanced: (bytes: number) => void): void {
    const named = this.namer(past.host, past.project);
    const skipped = (why: keyof Summary["skipped"]) => void this.summary.skipped[why]++;
    const listed = (listing: Listing) => {
      const isNewest = listing.at > (this.listed.get(past.host)?.at ?? "");
      if (isNewest && !this.known.isForgotten(listing)) this.listed.set(past.host, listing);
    };
    for (const turns of transcriptsOf(past, { skipped, advanced, listed })) {
      const met = new Map<string, number>();
      for (const turn of turns) this.addTurn(turn, named, met);
    }
    this.bookmarks.sessions.set(sessionDigest(past.session), past.stamp);
    this.unsaved += past.bytes;
    if (this.unsaved >= BYTES_A_BOOKMARK) this.save();
  }

  /** Writes what is held, and then the bookmarks. */
  save(): void {
    for (const [host, listing] of this.listed) this.addListing(host, listing, this.known.listings.get(host));
    this.flush();
    this.bookmarks.save(this.known.total);
    this.unsaved = 0;
  }

  private addTurn(turn: Turn, named: Namer, met: Map<string, number>): void {
    const { known, bookmarks } = this;
    const { lead, drafts } = routingOf(turn, named);
    const first = lead?.id && (known.records.get(lead.id) ?? bookmarks.records.get(lead.id));
    if (lead?.id && !first && !known.lacks(lead)) bookmarks.records.set(lead.id, lead.key);
    const isErased = lead && (known.erased.has(lead.key) || this.barred.has(lead.id ?? ""));
    if (isErased || known.isForgotten(turn)) return void this.summary.skipped.forgotten++;
    // A fork's copy, under a turn id of the fork's own.
    if (first && first !== lead.key) return;

    const addIfNew = (draft: Keyed): void => {
      const nth = (met.get(draft.key) ?? 0) + 1;
      met.set(draft.key, nth);
      if (known.lacks(draft, nth)) this.write(draft);
    };
    drafts.forEach(addIfNew);
    const prompt = lead?.type === "prompt" && known.records.has(lead.id ?? "") ? lead.id : undefined;
    for (const draft of this.memoriesOf(turn)) addIfNew(draft.type === "selection" ? { ...draft, prompt } : draft);
  }

  private addListing(host: string, { at, session, ...listed }: Listing, newest?: EventOf<"listing">): void {
    const key = listingKey(session, at);
    const names = { described: listed.described.map(redact), bare: listed.bare.map(redact) };
    if (newest && (Date.parse(at) <= Date.parse(newest.at) || namesIn(names) === namesIn(newest))) return;
    if (this.known.lacks({ key })) this.write({ type: "listing", at, session, host, imported: true, key, ...names });
  }

  private write(draft: Keyed): void {
    const event = stamp(draft, 0);
    this.known.learn(event);
    countAdded(this.summary, event);
    if (this.batch.push(event) >= EVENTS_A_WRITE) this.flush();
  }

  private flush(): void {
    const folder = logFolder(this.place.data);
    const lines = this.batch.splice(0).map((event) => JSON.stringify(event));
    try {
      appendLines(folder, isoOf(this.now()).slice(0, 10), lines);
    } catch (cause) {
      throw new FileError({ action: "append to", path: folder, cause });
    }
  }
}
