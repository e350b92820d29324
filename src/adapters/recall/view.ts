import { rmSync } from "node:fs";
import * as Effect from "effect/Effect";
import { HOUR } from "../../events/time.ts";
import { MEMORY, MEMORY_TO_READ } from "../../projections/exchanges.ts";
import { repairingCache } from "../cache/repair.ts";
import { loadView, saveView, snapshotPath } from "../cache/snapshot.ts";
import { onDisk } from "../errors.ts";
import { exclusively } from "../lock.ts";
import { readLog } from "../log/event-log.ts";
import { ofTypes } from "../log/read.ts";
import { inWorker } from "../worker.ts";

export const RECALL_VIEW = {
  name: "recall",
  projections: MEMORY,
  streamed: ["exchanges", "ids", "olderTerms"],
  containing: ofTypes("exchange", "selection", "session"),
};

/** The snapshot holds every exchange, so it is rewritten rarely: after this many bytes of log, about 70 turns. */
const LONG_TAIL = 192 << 10;
/** The most that a prompt folds by itself. */
const MAX_TAIL = 2 << 20;
const HUGE_TAIL = 256 << 20;

const read = (maxTail?: number) =>
  Effect.map(loadView({ ...RECALL_VIEW, projections: MEMORY_TO_READ }, { maxTail }), ({ state }) => state);

/** By how many bytes the snapshot is behind, if that is worth a new one. */
const lag = loadView({ ...RECALL_VIEW, projections: {}, containing: ofTypes() }, { maxTail: LONG_TAIL }).pipe(
  Effect.as(0),
  Effect.catchTag("CacheBehind", ({ tail }) => Effect.succeed(tail)),
);

/** Rewrites the snapshot if it is behind. One process does so at a time. */
export const refreshMemory = Effect.gen(function* () {
  const bytes = yield* lag;
  // Left alone, V8 lets the heap grow to three times what is in use.
  if (bytes > HUGE_TAIL)
    (require("node:v8") as typeof import("node:v8")).setFlagsFromString("--heap-growing-percent=50");
  if (bytes > 0) yield* saveView(RECALL_VIEW);
}).pipe(repairingCache, exclusively(RECALL_VIEW.name));

const refreshInWorker = (waitMs: number) => inWorker(["refresh", "--recall"], waitMs);

/** Between prompts: has the snapshot rewritten, without waiting for it. */
export const keepMemoryUp = Effect.gen(function* () {
  if ((yield* repairingCache(lag)) > 0) yield* refreshInWorker(0);
});

/** Makes the snapshot anew in a worker, so that the caller can do other work. If that fails, doing it here says why. */
export const rebuildMemory = Effect.gen(function* () {
  const path = yield* snapshotPath(RECALL_VIEW);
  yield* onDisk("remove", path, () => rmSync(path, { force: true }));
  if ((yield* lag) > MAX_TAIL) yield* Effect.andThen(refreshInWorker(HOUR), refreshMemory);
  else if (yield* readLog((segments) => segments.length > 0)) yield* saveView(RECALL_VIEW);
});

/** The indexes for a command, which rebuilds a snapshot that is far behind. */
export const currentMemory = read(2 * LONG_TAIL).pipe(
  Effect.catchTag("CacheBehind", () => Effect.andThen(Effect.ignore(refreshMemory), read())),
);

/** The indexes for a prompt, which waits for a rebuild only so long. */
export const memoryInTime = (waitMs: number) =>
  read(MAX_TAIL).pipe(Effect.catchTag("CacheBehind", () => Effect.andThen(refreshInWorker(waitMs), read(MAX_TAIL))));
