import { statSync } from "node:fs";
import { join } from "node:path";
import type { Position } from "../../events/envelope.ts";
import { filesIn } from "../files.ts";

/** One file of the log. The log's order is that of the segments' names, then of the lines in each. */
export interface Segment {
  /** The file's name without `.ndjson`; it starts with the day on which it was written. */
  readonly name: string;
  readonly path: string;
  readonly size: number;
  readonly modified: number;
}

export const EXTENSION = ".ndjson";

export const segmentPath = (folder: string, name: string): string => join(folder, name + EXTENSION);

export const dateOfSegment = (name: string): string => name.slice(0, 10);

/** `2026-03-01.compacted` stands in for every other segment up to that day, from the moment that it appears. */
export const COMPACTED = ".compacted";

export const isCompacted = (name: string): boolean => name.endsWith(COMPACTED);

export const segmentNames = (folder: string): string[] => {
  const names = filesIn(folder)
    .filter((file) => /^\d{4}-\d\d-\d\d.*\.ndjson$/.test(file))
    .map((file) => file.slice(0, -EXTENSION.length))
    .sort();
  const compacted = names.findLast(isCompacted);
  return compacted ? [compacted, ...names.filter((name) => dateOfSegment(name) > dateOfSegment(compacted))] : names;
};

export const segmentAt = (folder: string, name: string): Segment => {
  const path = segmentPath(folder, name);
  const { size, mtimeMs } = statSync(path);
  return { name, path, size, modified: mtimeMs };
};

export const listSegments = (folder: string): Segment[] => segmentNames(folder).map((name) => segmentAt(folder, name));

/** Runs `use` on the segments, and again if a compaction removed one from under it. */
export const withSegments = <A>(folder: string, use: (segments: readonly Segment[]) => A, tries = 3): A => {
  try {
    return use(listSegments(folder));
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" && path?.startsWith(folder) && tries > 1) return withSegments(folder, use, tries - 1);
    throw error;
  }
};

/** How many bytes of a segment lie before a position. */
export const bytesBefore = (segment: Segment, position: Position): number => {
  const bytes = position[segment.name];
  if (bytes !== undefined) return isCompacted(segment.name) ? segment.size : Math.min(bytes, segment.size);
  return Object.keys(position).some((name) => segment.name < name) ? segment.size : 0;
};
