import type { Position } from "../../events/envelope.ts";
import { readAt, withFile } from "../files.ts";
import type { Segment } from "../log/segments.ts";
import { checksum } from "./checksum.ts";

/** How far a fold read one segment, and how the file looked then. */
export interface Mark {
  readonly name: string;
  readonly read: number;
  readonly size: number;
  readonly modified: number;
}

/** What a snapshot was folded from. */
export interface Origin {
  readonly marks: readonly Mark[];
  /** A checksum of the last bytes read, which tells a segment that grew from one that was replaced. */
  readonly ending: number;
}

const endingOf = (segment: Segment, read: number): number =>
  withFile(segment.path, "r", (fd) => checksum(readAt(fd, Math.max(0, read - 256), Math.min(read, 256))));

export const originOf = (segments: readonly Segment[], marks: readonly Mark[]): Origin => {
  const last = marks.at(-1);
  return { marks, ending: last ? endingOf(segments[marks.length - 1]!, last.read) : 0 };
};

/** Whether the log is still what was folded, plus a tail. Only the last segment folded may have grown. */
export const continues = (segments: readonly Segment[], { marks, ending }: Origin): boolean =>
  marks.every((mark, index) => {
    const segment = segments[index];
    if (segment?.name !== mark.name) return false;
    if (segment.size === mark.size) return segment.modified === mark.modified;
    return index === marks.length - 1 && segment.size > mark.size && endingOf(segment, mark.read) === ending;
  });

/** Only the newest segment takes appends, and the one before it from a writer that started just before midnight. */
export const positionOf = (marks: readonly Mark[]): Position =>
  Object.fromEntries(marks.slice(-2).map(({ name, read }) => [name, read]));
