import * as Effect from "effect/Effect";
import { repairingCache } from "../../adapters/cache/repair.ts";
import { CacheBehind, loadView } from "../../adapters/cache/snapshot.ts";
import type { Place } from "../../adapters/catalog/stamp.ts";
import { openOffer } from "../../adapters/offer/offer.ts";
import { LONG_TAIL, ROUTING_VIEW } from "../../adapters/state.ts";
import { compactIfDue } from "../../adapters/upkeep/auto.ts";
import { refreshInWorker } from "../../adapters/worker.ts";
import { msLeftOf } from "./call.ts";

/** The most that a hook folds by itself: about 50 ms of work. */
const MAX_TAIL = 64 * LONG_TAIL;
/** How long a prompt may wait for a missing cache. */
const PROMPT_LIMIT_MS = 2500;
/** No worker folds this much of a log in that time, so the prompt does not wait at all. */
const HOPELESS_TAIL = 128 << 20;
/** How long a session's start or a turn's end may. Hosts are told to allow 10 s. */
const UPKEEP_LIMIT_MS = 8000;

/** What a decision is made from, out of the cache. Fails unless the log holds the catalog that it would name. */
const cachedInputs = Effect.fnUntraced(function* (place: Place) {
  const folded = yield* loadView(ROUTING_VIEW, { maxTail: MAX_TAIL });
  const offer = yield* openOffer(place);
  if (offer && folded.state.catalogs.has(offer.catalog)) return { offer, ...folded };
  return yield* new CacheBehind({ message: "the catalog was not indexed in time", tail: folded.tail });
});

/** The same, after a rebuild if one is needed and ends in time. */
export const inputsInTime = (place: Place) =>
  cachedInputs(place).pipe(
    Effect.catchTag("CacheBehind", ({ tail }) =>
      Effect.andThen(refreshInWorker(place, tail > HOPELESS_TAIL ? 0 : msLeftOf(PROMPT_LIMIT_MS)), cachedInputs(place)),
    ),
  );

/** Between prompts: picks up changed skill files, keeps the tail short, and starts the day's compaction. */
export const keepUp = Effect.fnUntraced(function* (place: Place) {
  const { fresh, tail } = yield* cachedInputs(place).pipe(
    Effect.map(({ offer, tail }) => ({ fresh: offer.isFresh(), tail })),
    Effect.catchTag("CacheBehind", () => Effect.succeed({ fresh: false, tail: 0 })),
    repairingCache,
  );
  // The next prompt needs the new catalog, but can do without a new snapshot.
  if (!fresh || tail > LONG_TAIL) yield* refreshInWorker(place, fresh ? 0 : msLeftOf(UPKEEP_LIMIT_MS));
  yield* compactIfDue;
});
