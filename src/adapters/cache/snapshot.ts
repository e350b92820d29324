import { join } from "node:path";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { Position } from "../../events/envelope.ts";
import { folder, Overlay, type Projections, type StateOf, stateOf, type Table } from "../../projections/projection.ts";
import { onDisk } from "../errors.ts";
import { replaceFile } from "../files.ts";
import { cacheFolder } from "../folders.ts";
import { EventLog } from "../log/event-log.ts";
import { type Clue, readSegment } from "../log/read.ts";
import { bytesBefore, type Segment, withSegments } from "../log/segments.ts";
import { Machine } from "../machine.ts";
import { continues, type Mark, type Origin, originOf, positionOf } from "./marks.ts";
import { openShelf, withShelf } from "./open.ts";
import { type Shelf, shelfWriter } from "./shelf.ts";

/** Some projections that are folded together and share a snapshot. */
export interface View<Set extends Projections> {
  readonly name: string;
  readonly projections: Set;
  /** Lines without this hold nothing for these projections. */
  readonly containing?: Clue;
  /** Tables that no projection reads, and whose keys are set once. They go straight to the file, not into memory. */
  readonly streamed?: readonly string[];
}

export interface Folded<Set extends Projections> {
  readonly state: StateOf<Set>;
  /** How much of the log the state holds. */
  readonly seen: Position;
  /** How many bytes had to be folded on top of the snapshot. */
  readonly tail: number;
}

/** The cache is too far behind for a caller that cannot wait. */
export class CacheBehind extends Data.TaggedError("CacheBehind")<{ readonly message: string; readonly tail: number }> {}

const ORIGIN = "origin";

export const snapshotPath = (view: View<Projections>) =>
  Machine.useSync(({ data }) => join(cacheFolder(data), `${view.name}.snapshot`));

const tableOn = (shelf: Shelf | undefined, name: string) => {
  const prefix = `${name}/`;
  return new Overlay<unknown>({
    get: (key) => shelf?.json(prefix + key),
    has: (key) => shelf?.get(prefix + key) !== undefined,
    *keys() {
      for (const [key] of shelf?.entries(prefix) ?? []) yield key.slice(prefix.length);
    },
  });
};

/** Finds what is left to fold: the tail if the snapshot is a start of what is wanted, and otherwise everything. */
const plan = (snapshot: Shelf | undefined, segments: readonly Segment[], upTo?: Position) => {
  const ends = segments.map((segment) => (upTo ? bytesBefore(segment, upTo) : segment.size));
  const origin = snapshot?.json<Origin>(ORIGIN);
  const usable = origin && continues(segments, origin) && origin.marks.every(({ read }, index) => read <= ends[index]!);
  const parts = segments.map((segment, index) => {
    const mark = usable ? origin.marks[index] : undefined;
    return { segment, from: mark?.read ?? 0, to: ends[index]! };
  });
  while (upTo && parts.at(-1)?.to === 0) parts.pop();
  return { shelf: usable ? snapshot : undefined, parts, tail: parts.reduce((sum, { from, to }) => sum + to - from, 0) };
};

const fold = <Set extends Projections>(
  { projections, containing }: View<Set>,
  { parts }: ReturnType<typeof plan>,
  table: (name: string) => Table<unknown>,
) => {
  const state = stateOf(projections, table);
  const apply = folder(projections, state);
  const marks = parts.map(({ segment, from, to }): Mark => {
    const { name, size, modified } = segment;
    return { name, size, modified, read: readSegment(segment, from, to, apply, containing) };
  });
  return { state, marks };
};

/**
 * The state of a view at the end of the log, or at `upTo`: its snapshot, read key by key, plus the tail.
 * Fails with `CacheBehind`, before any work, if the tail is longer than `maxTail`.
 */
export const loadView = Effect.fnUntraced(function* <Set extends Projections>(
  view: View<Set>,
  { upTo, maxTail = Number.POSITIVE_INFINITY, preload }: { upTo?: Position; maxTail?: number; preload?: boolean } = {},
) {
  const log = yield* EventLog;
  const snapshot = yield* openShelf(yield* snapshotPath(view));
  const folded = yield* log.read((segments): Folded<Set> | number => {
    const work = plan(snapshot, segments, upTo);
    if (work.tail > maxTail) return work.tail;
    if (preload) work.shelf?.preload();
    const { state, marks } = fold(view, work, (name) => tableOn(work.shelf, name));
    return { state, seen: positionOf(marks), tail: work.tail };
  });
  if (typeof folded !== "number") return folded;
  return yield* new CacheBehind({ message: `the ${view.name} snapshot is far behind the log`, tail: folded });
});

/** Brings a view's snapshot up to the end of the log, or to the position that `stopAt` chooses. */
export const saveView = Effect.fnUntraced(function* <Set extends Projections>(
  view: View<Set>,
  stopAt?: (segments: readonly Segment[]) => Position | undefined,
) {
  const log = yield* EventLog;
  const path = yield* snapshotPath(view);
  // The new file is opened before anything is read. If the cache is cleared meanwhile, it goes with it.
  const write = (fd: number) =>
    withShelf(path, (snapshot) =>
      withSegments(log.folder, (segments) => {
        const whole = plan(snapshot, segments);
        const early = plan(snapshot, segments, stopAt?.(segments));
        const isPrefix = early.parts.slice(0, -1).every(({ segment, to }) => to === segment.size);
        writeFold(fd, view, segments, isPrefix && early.shelf === whole.shelf ? early : whole);
      }),
    );
  yield* onDisk("write", path, () => replaceFile(path, write));
});

/** Writes the snapshot of some segments from them alone. */
export const writeSnapshot = (fd: number, view: View<Projections>, segments: readonly Segment[]): void =>
  writeFold(fd, view, segments, plan(undefined, segments));

const writeFold = (
  fd: number,
  view: View<Projections>,
  segments: readonly Segment[],
  work: ReturnType<typeof plan>,
): void => {
  const { put, finish } = shelfWriter(fd);
  const putIn = (name: string, key: string, value: unknown) => put(`${name}/${key}`, JSON.stringify(value));
  const changes = new Map<string, ReadonlyMap<string, unknown>>();
  const { marks } = fold(view, work, (name) => {
    const table = work.shelf ? tableOn(work.shelf, name) : new Map<string, unknown>();
    changes.set(name, table instanceof Map ? table : table.changed);
    return view.streamed?.includes(name) ? Object.assign(table, { set: putIn.bind(undefined, name) }) : table;
  });

  put(ORIGIN, JSON.stringify(originOf(segments, marks)));
  for (const [name, changed] of changes) for (const [key, value] of changed) putIn(name, key, value);
  for (const [key, value] of work.shelf?.entries() ?? []) {
    const slash = key.indexOf("/");
    if (slash > 0 && !changes.get(key.slice(0, slash))!.has(key.slice(slash + 1))) put(key, value);
  }
  finish();
};
