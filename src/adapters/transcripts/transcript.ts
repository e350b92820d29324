import { claudeFormat } from "./claude.ts";
import { codexFormat } from "./codex.ts";
import type { Format, Head } from "./format.ts";
import { geminiFormat } from "./gemini.ts";
import { MAX_RECORD_BYTES, recordsOf } from "./records.ts";
import type { Turn } from "./turn.ts";
import { type Listing, TurnBuilder } from "./turn-builder.ts";

const FORMATS: readonly Format[] = [claudeFormat, codexFormat, geminiFormat];

export interface Transcript {
  readonly path: string;
  readonly size: number;
  readonly format: Format;
  readonly head: Head;
}

/** Nearly every head lies within the first of these. */
const HEAD_WITHIN = [32 << 10, 8 * MAX_RECORD_BYTES];

/** Tells whose transcript a file is by what it holds. Undefined if it is nobody's, or holds no conversation. */
export const openTranscript = (path: string, size: number): Transcript | undefined => {
  for (const limit of HEAD_WITHIN) {
    for (const { record } of recordsOf(path, 0, Math.min(size, limit))) {
      if (typeof record === "string") continue;
      for (const format of FORMATS) {
        const head = format.head(record, path);
        if (head) return { path, size, format, head };
      }
    }
    if (size <= limit) break;
  }
  return undefined;
};

export type Skip = "unknown" | "torn" | "tooLong";

export interface Observer {
  readonly skipped?: (why: Skip) => void;
  /** Hears how many more bytes were read. */
  readonly advanced?: (bytes: number) => void;
  readonly listed?: (listing: Listing) => void;
}

/** The turns of a transcript from an offset on, one in memory at a time. */
export function* turnsOf({ path, size, format, head }: Transcript, from = 0, observer: Observer = {}): Generator<Turn> {
  const turns = new TurnBuilder(format.host, head);
  const read = format.reader(turns, head);
  let offset = from;
  for (const { record, end } of recordsOf(path, from, size)) {
    if (typeof record === "string") {
      observer.skipped?.(record);
      turns.gap();
    } else if (!read(record)) observer.skipped?.("unknown");
    observer.advanced?.(end - offset);
    offset = end;
    if (turns.ended.length > 0) yield* turns.ended.splice(0);
  }
  turns.end(true);
  yield* turns.ended;
  if (turns.listing) observer.listed?.(turns.listing);
}
