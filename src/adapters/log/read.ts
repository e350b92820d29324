import { FORMAT } from "../../events/envelope.ts";
import { type Event, type EventType, isEvent, isEventType } from "../../events/event.ts";
import { parseJson, TooComplex } from "../json.ts";
import { type Line, readLines } from "./lines.ts";
import type { Segment } from "./segments.ts";

/** Ten times the longest line that cuelog writes, a catalog of 50,000 entries. */
export const MAX_LINE_BYTES = 8 << 20;

/** Why a line holds no event. An `unknown` one is well formed, and probably from a newer cuelog. */
export type Fault = "blank" | "corrupt" | "invalid" | "unknown" | "too-long";

export const decodeLine = ({ text, tooLong }: Line): Event | Fault => {
  if (tooLong) return "too-long";
  // Trimming also drops an editor's byte-order mark.
  const json = text.trim();
  if (json === "") return "blank";
  let value: { v?: unknown; type?: unknown } | null;
  try {
    value = parseJson(json) as typeof value;
  } catch (error) {
    return error instanceof TooComplex ? "invalid" : "corrupt";
  }
  if (isEvent(value)) return value;
  if (typeof value?.v !== "number" || typeof value.type !== "string") return "invalid";
  return value.v > FORMAT || !isEventType(value.type) ? "unknown" : "invalid";
};

/** Only the lines that hold this are decoded, which is most of the cost of reading. It may let others through. */
export type Clue = string | RegExp;

export const ofTypes = (...types: EventType[]): Clue => new RegExp(`"type": ?"(?:${types.join("|")})"`);

const holds = ({ text }: Line, clue: Clue): boolean =>
  typeof clue === "string" ? text.includes(clue) : clue.test(text);

export const linesOf = (segment: Segment, from = 0, to = segment.size): Generator<Line> =>
  readLines(segment.path, from, to, MAX_LINE_BYTES);

/** Visits the events in part of a segment, and returns the offset after the last whole line. */
export const readSegment = (
  segment: Segment,
  from: number,
  to: number,
  visit: (event: Event) => void,
  containing: Clue = "",
): number => {
  let end = from;
  for (const line of linesOf(segment, from, to)) {
    const event = holds(line, containing) && decodeLine(line);
    if (typeof event === "object") visit(event);
    end = line.end;
  }
  return end;
};

export interface Located {
  readonly event: Event;
  readonly segment: Segment;
  readonly line: Line;
}

export const isBefore = (a: Pick<Located, "segment" | "line">, b: Pick<Located, "segment" | "line">): boolean =>
  a.segment.name === b.segment.name ? a.line.start < b.line.start : a.segment.name < b.segment.name;

/** Every event from an offset in the first segment on. */
export function* eventsOf(segments: readonly Segment[], containing: Clue = "", from = 0): Generator<Located> {
  for (const segment of segments) {
    for (const line of linesOf(segment, segment === segments[0] ? from : 0)) {
      const event = holds(line, containing) && decodeLine(line);
      if (typeof event === "object") yield { event, segment, line };
    }
  }
}

/** The same, without their places. */
export function* eventsIn(segments: readonly Segment[], containing: Clue = ""): Generator<Event> {
  for (const { event } of eventsOf(segments, containing)) yield event;
}

/** Every event, newest first, reading back in growing steps and no further than `maxBytes`. */
export function* newestFirst(
  segments: readonly Segment[],
  { containing = "" as Clue, maxBytes = Number.POSITIVE_INFINITY } = {},
): Generator<Located> {
  let budget = maxBytes;
  for (const segment of segments.toReversed()) {
    for (let to = segment.size, step = 1 << 14; to > 0; step = Math.min(step * 4, MAX_LINE_BYTES)) {
      if (budget <= 0) return;
      const from = Math.max(0, to - Math.min(step, budget));
      budget -= to - from;
      const lines = [...linesOf(segment, from, to)];
      // The first line may have begun earlier: the next step reads it, unless it is past the limit.
      const cut = from > 0 ? lines.shift() : undefined;
      to = cut && (cut.end < to || step < MAX_LINE_BYTES) ? cut.end : from;
      for (const line of lines.reverse()) {
        const event = holds(line, containing) && decodeLine(line);
        if (typeof event === "object") yield { event, segment, line };
      }
    }
  }
}
