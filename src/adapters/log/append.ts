import { fstatSync, writeSync } from "node:fs";
import { dateOf, dayOf } from "../../events/time.ts";
import { makePrivateFolder, readAt, withFile } from "../files.ts";
import { dateOfSegment, isCompacted, segmentNames, segmentPath } from "./segments.ts";

const NEWLINE = 10;

/**
 * Appends whole lines with one write and no lock; `O_APPEND` keeps writers apart. Once this returns, each line is in
 * the log exactly once. They go to the segment of `today`, or of a later day if there is one, so that a clock that
 * jumps back never reopens a sealed segment.
 */
export const appendLines = (folder: string, today: string, lines: readonly string[]): void => {
  if (lines.length === 0) return;
  const names = segmentNames(folder);
  if (names.length === 0) makePrivateFolder(folder);
  const last = names.at(-1) ?? today;
  const latest = isCompacted(last) ? dateOf(dayOf(dateOfSegment(last)) + 1) : dateOfSegment(last);

  withFile(segmentPath(folder, latest > today ? latest : today), "a+", (fd) => {
    const before = fstatSync(fd).size;
    const torn = before > 0 && readAt(fd, before - 1, 1)[0] !== NEWLINE;
    const bytes = write(fd, `${torn ? "\n" : ""}${lines.join("\n")}\n`);

    // Another writer may have been cut short between our look and our write. Its stub would swallow our first line.
    const grown = fstatSync(fd).size - before;
    if (torn || grown === bytes.length) return;
    const written = readAt(fd, before, grown);
    const start = written.indexOf(bytes);
    if (start > 0 && written[start - 1] !== NEWLINE) write(fd, `\n${lines[0]}\n`);
  });
};

const write = (fd: number, text: string): Buffer => {
  const bytes = Buffer.from(text);
  if (writeSync(fd, bytes) < bytes.length) throw new Error("the disk is full");
  return bytes;
};
