import * as Effect from "effect/Effect";
import { MEMORY, MEMORY_TO_READ } from "../../projections/exchanges.ts";
import { repairingCache } from "../cache/repair.ts";
import { loadView, saveView } from "../cache/snapshot.ts";
import { exclusively } from "../lock.ts";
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

const read = (maxTail?: number) =>
  Effect.map(loadView({ ...RECALL_VIEW, projections: MEMORY_TO_READ }, { maxTail }), ({ state }) => state);

const isBehind = loadView({ ...RECALL_VIEW, projections: {}, containing: ofTypes() }, { maxTail: LONG_TAIL }).pipe(
  Effect.as(false),
  Effect.catchTag("CacheBehind", () => Effect.succeed(true)),
);

/** Rewrites the snapshot if it is behind. One process does so at a time. */
export const refreshMemory = Effect.gen(function* () {
  if (yield* isBehind) yield* saveView(RECALL_VIEW);
}).pipe(repairingCache, exclusively(RECALL_VIEW.name));

const refreshInWorker = (waitMs: number) => inWorker(["refresh", "--recall"], waitMs);

/** Between prompts: has the snapshot rewritten, without waiting for it. */
export const keepMemoryUp = Effect.gen(function* () {
  if (yield* repairingCache(isBehind)) yield* refreshInWorker(0);
});

/** The indexes for a command, which rebuilds a snapshot that is far behind. */
export const currentMemory = read(2 * LONG_TAIL).pipe(
  Effect.catchTag("CacheBehind", () => Effect.andThen(Effect.ignore(refreshMemory), read())),
);

/** The indexes for a prompt, which waits for a rebuild only so long. */
export const memoryInTime = (waitMs: number) =>
  read(MAX_TAIL).pipe(Effect.catchTag("CacheBehind", () => Effect.andThen(refreshInWorker(waitMs), read(MAX_TAIL))));
