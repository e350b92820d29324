/**
 * Compaction never rewrites a file that a hook may have open, and has one moment of change:
 *
 *   1. a segment newer than the sealed ones exists, so no writer chooses one of them;
 *   2. their replacement is written under a draft's name, with the snapshots that go with it;
 *   3. one rename makes it `DAY.compacted.ndjson`, and from then on readers ignore the segments up to DAY;
 *   4. those are removed, now or, after a kill, by the next run.
 */
import { fsyncSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { DAY, dateOf, dayOf } from "../../events/time.ts";
import { horizonOf } from "../../projections/compaction/horizon.ts";
import { snapshotPath, writeSnapshot } from "../cache/snapshot.ts";
import { loadSettings } from "../config.ts";
import { InputError, onDisk } from "../errors.ts";
import { filesIn, isDraft, PRIVATE_FILE, replaceFile, withFile } from "../files.ts";
import { EventLog, readLog } from "../log/event-log.ts";
import { eventsIn, ofTypes } from "../log/read.ts";
import {
  COMPACTED,
  dateOfSegment,
  EXTENSION,
  isCompacted,
  listSegments,
  type Segment,
  segmentNames,
  segmentPath,
} from "../log/segments.ts";
import { Machine } from "../machine.ts";
import { cachedCatalogs } from "../offer/offer.ts";
import { VIEWS } from "../views.ts";
import { rewrite } from "./rewrite.ts";

/** Long enough for a writer that chose its segment just before step 1 to finish. */
const GRACE_MS = 500;

/** Removes what a killed compaction left: its draft, or the segments that it replaced. */
export const sweepLog = (folder: string): void => {
  const live = new Set(segmentNames(folder).map((name) => name + EXTENSION));
  for (const file of filesIn(folder)) {
    const ours = /^\d{4}-\d\d-\d\d/.test(file) && (isDraft(file) || file.endsWith(EXTENSION));
    // A hook may have begun a new day since the listing.
    if (ours && !live.has(file) && (isDraft(file) || file < [...live].at(-1)!))
      rmSync(join(folder, file), { force: true });
  }
};

/** The last day that is outside the routing window, or already compacted. */
export const lastSealedDate = (names: readonly string[], now: number, routingDays: number): string => {
  const date = dateOf(dayOf(now) - routingDays - 1);
  return names[0] && isCompacted(names[0]) && names[0] > date ? dateOfSegment(names[0]) : date;
};

const bytesOf = (segments: readonly Segment[]): number => segments.reduce((sum, { size }) => sum + size, 0);

/** Call it while holding the locks `log` and `refresh`. */
export const compactLog = Effect.fnUntraced(function* (dryRun: boolean) {
  const { folder } = yield* EventLog;
  const { data, now: clock } = yield* Machine;
  const [now, settings] = [yield* clock, yield* loadSettings];
  const upTo = lastSealedDate(segmentNames(folder), now, settings["windows.routingDays"]);
  const isSealed = ({ name }: Segment) => dateOfSegment(name) <= upTo;

  const first = yield* readLog((segments) => segments);
  const nothing = {
    compacted: false,
    dryRun,
    upTo,
    segments: 0,
    dropped: {},
    added: {},
    bytesBefore: bytesOf(first),
    bytesAfter: bytesOf(first),
  };
  if (!dryRun) yield* onDisk("clean", folder, () => sweepLog(folder));
  if (!first.some(isSealed)) return nothing;
  if (!dryRun) {
    const open = segmentPath(folder, dateOf(Math.max(dayOf(now), dayOf(upTo) + 1)));
    if (first.every(isSealed))
      yield* onDisk("write", open, () => writeFileSync(open, "", { flag: "a", mode: PRIVATE_FILE }));
    if (first.every(isSealed) || first.some((one) => isSealed(one) && Date.now() - one.modified < GRACE_MS))
      yield* Effect.sleep(GRACE_MS);
  }

  const name = upTo + COMPACTED;
  const draft = `${segmentPath(folder, name)}.tmp`;
  const snapshots = yield* Effect.forEach(VIEWS, (view) => Effect.map(snapshotPath(view), (path) => ({ view, path })));
  const result = yield* onDisk("compact", folder, () => {
    const segments = listSegments(folder);
    const [sealed, rest] = [segments.filter(isSealed), segments.filter((segment) => !isSealed(segment))];
    const recorded = eventsIn(segments, ofTypes("settings"));
    const horizon = horizonOf(eventsIn(rest), { now, settings, recorded, offered: cachedCatalogs(data).keys() });
    const into = (write: (bytes: Uint8Array) => void) => rewrite(sealed, horizon, (dayOf(upTo) + 1) * DAY - 1, write);
    try {
      const { bytes, ...counts } = dryRun
        ? into(() => {})
        : withFile(draft, "w", (fd) => {
            const written = into((chunk) => writeFileSync(fd, chunk));
            fsyncSync(fd);
            return written;
          });
      if (sealed.every((segment) => isCompacted(segment.name)) && bytes >= bytesOf(sealed)) return nothing;
      const done = {
        ...nothing,
        ...counts,
        compacted: true,
        segments: sealed.length,
        bytesBefore: bytesOf(segments),
        bytesAfter: bytes + bytesOf(rest),
      };
      if (dryRun) return done;

      // Made beforehand, so that no prompt meets a cache that does not fit the log.
      const after = [{ name, path: draft, size: bytes, modified: statSync(draft).mtimeMs }, ...rest];
      for (const { view, path } of snapshots) replaceFile(`${path}.tmp`, (fd) => writeSnapshot(fd, view, after));
      if (sealed.some(({ path, size }) => statSync(path).size !== size)) return undefined;
      renameSync(draft, segmentPath(folder, name));
      for (const { path } of snapshots) renameSync(`${path}.tmp`, path);
      sweepLog(folder);
      return done;
    } finally {
      if (!dryRun) rmSync(draft, { force: true });
    }
  });
  return (
    result ?? (yield* new InputError({ message: "a sealed segment grew meanwhile, so nothing was changed; try again" }))
  );
});
