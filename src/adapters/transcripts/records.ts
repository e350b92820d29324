import { readAt, withFile } from "../files.ts";
import { TooComplex, withinLimits } from "../json.ts";
import { readLines } from "../log/lines.ts";
import { type Fields, fields } from "./fields.ts";

/** Longer lines are passed over: they hold images and tool output, and parsing one takes several times its size. */
export const MAX_RECORD_BYTES = 8 << 20;

export interface Entry {
  readonly record: Fields | "torn" | "tooLong";
  /** The byte after it. */
  readonly end: number;
}

/** A shorter line is cheap to parse whatever it holds, and no reader walks a whole record. */
const CHECKED_FROM = 1 << 20;

const parse = (json: string): Entry["record"] => {
  try {
    return fields(JSON.parse(json.length < CHECKED_FROM ? json : withinLimits(json)));
  } catch (error) {
    return error instanceof TooComplex ? "tooLong" : "torn";
  }
};

/** The records between two offsets of a file of JSON lines. The last needs no newline. */
export function* recordsOf(path: string, from: number, to: number): Generator<Entry> {
  let end = from;
  for (const line of readLines(path, from, to, MAX_RECORD_BYTES)) {
    end = line.end;
    // Trimming also drops a byte-order mark.
    const json = line.text.trim();
    if (line.tooLong) yield { record: "tooLong", end };
    else if (json) yield { record: parse(json), end };
  }
  if (to - end > MAX_RECORD_BYTES) yield { record: "tooLong", end: to };
  else if (to > end) {
    const json = withFile(path, "r", (fd) => readAt(fd, end, to - end).toString()).trim();
    if (json) yield { record: parse(json), end: to };
  }
}
