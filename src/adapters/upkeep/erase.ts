// Erasure overwrites each line in place, at equal length: hooks keep appending, and recorded positions stay true.
import { fsyncSync, renameSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { Event } from "../../events/event.ts";
import type { Eraser } from "../../projections/erasure.ts";
import { filesIn, readAt, unlessMissing, withFile } from "../files.ts";
import { cacheRoot, reportFile } from "../folders.ts";
import type { Line } from "../log/lines.ts";
import { decodeLine, linesOf } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";

export interface Overwrite {
  readonly segment: Segment;
  readonly line: Line;
  /** Undefined for a line that is not an event of ours; it is blanked. */
  readonly event?: Event | undefined;
  readonly text: string;
}

const CHUNK = 1 << 20;
/**
 * A kill can cut a write between two pages, and leave the end of a line with nothing to say whose it was. So a line
 * that spans pages starts with this in place of `{` while it is written, and the next erasure finishes any such line.
 */
const UNFINISHED = "\x7f";
const PAGE = 4096;

/** The event as it was or, if the kill came later, its tombstone, whose key keeps `import` from bringing it back. */
const salvaged = (line: Line) => {
  const text = `{${line.text.slice(1)}`;
  const before = decodeLine({ ...line, text });
  return typeof before === "object" ? before : decodeLine({ ...line, text: text.slice(0, text.indexOf("}") + 1) });
};

/** For a line too long to decode, or without an end. */
const rangeHolds = ({ path }: Segment, from: number, to: number, holds: (raw: string) => boolean): boolean =>
  withFile(path, "r", (fd) => {
    for (let start = from; start < to; start += CHUNK)
      if (holds(readAt(fd, start, Math.min(2 * CHUNK, to - start)).toString())) return true;
    return false;
  });

/** `holds` judges the lines that are not events, by their raw text. */
export const findOverwrites = (
  segments: readonly Segment[],
  eraser: Eraser,
  holds: (raw: string) => boolean,
): Overwrite[] => {
  const found: Overwrite[] = [];
  for (const segment of segments) {
    let end = 0;
    for (const whole of linesOf(segment)) {
      const isUnfinished = whole.text.startsWith(`${UNFINISHED}"`);
      const event = isUnfinished ? salvaged(whole) : decodeLine(whole);
      const line = { ...whole, text: "" };
      end = line.end;
      if (typeof event === "string") {
        if (isUnfinished || (line.tooLong ? rangeHolds(segment, line.start, end, holds) : holds(whole.text)))
          found.push({ segment, line, text: "" });
        continue;
      }
      const after = eraser(event) ?? (isUnfinished ? event : undefined);
      if (!after) continue;
      // Only a hand-made event is shorter than its tombstone.
      const texts = [after, { ...after, was: undefined }].map((one) => JSON.stringify(one));
      found.push({
        segment,
        line,
        event,
        text: texts.find((text) => Buffer.byteLength(text) < end - line.start) ?? "",
      });
    }
    if (end < segment.size && rangeHolds(segment, end, segment.size, holds)) {
      found.push({ segment, line: { text: "", tooLong: false, start: end, end: segment.size + 1 }, text: "" });
    }
  }
  return found;
};

export const overwrite = (overwrites: readonly Overwrite[]): void => {
  for (const segment of new Set(overwrites.map((one) => one.segment))) {
    withFile(segment.path, "r+", (fd) => {
      for (const { line, text } of overwrites.filter((one) => one.segment === segment)) {
        const bytes = Buffer.alloc(line.end - line.start - 1, " ");
        bytes.write(text);
        if ((line.start % PAGE) + bytes.length > PAGE) {
          writeSync(fd, UNFINISHED, line.start);
          writeSync(fd, bytes, 1, bytes.length - 1, line.start + 1);
          writeSync(fd, bytes, 0, 1, line.start);
        } else writeSync(fd, bytes, 0, bytes.length, line.start);
      }
      fsyncSync(fd);
    });
  }
};

/** The folder is moved first, so that a snapshot that is being written goes with it. */
export const clearCaches = (data: string): void => {
  // It quotes prompts.
  rmSync(reportFile(data), { force: true });
  unlessMissing(() =>
    renameSync(cacheRoot(data), `${cacheRoot(data)}.${process.pid}-${process.hrtime.bigint()}.erased`),
  );
  for (const name of filesIn(data)) {
    if (/^cache\..*\.erased$/.test(name)) rmSync(join(data, name), { recursive: true, force: true, maxRetries: 5 });
  }
};
