import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Position } from "../../events/envelope.ts";
import { unlessMissing } from "../files.ts";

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

export const segmentNames = (folder: string): string[] =>
  (unlessMissing(() => readdirSync(folder)) ?? [])
    .filter((file) => /^\d{4}-\d\d-\d\d.*\.ndjson$/.test(file))
    .sort()
    .map((file) => file.slice(0, -EXTENSION.length));

export const segmentAt = (folder: string, name: string): Segment => {
  const path = segmentPath(folder, name);
  const { size, mtimeMs } = statSync(path);
  return { name, path, size, modified: mtimeMs };
};

export const listSegments = (folder: string): Segment[] => segmentNames(folder).map((name) => segmentAt(folder, name));

/** How many bytes of a segment lie before a position. */
export const bytesBefore = (segment: Segment, position: Position): number => {
  const bytes = position[segment.name];
  if (bytes !== undefined) return Math.min(bytes, segment.size);
  return Object.keys(position).some((name) => segment.name < name) ? segment.size : 0;
};
