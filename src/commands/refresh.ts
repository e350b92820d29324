import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { repairingCache } from "../adapters/cache/repair.ts";
import { loadView } from "../adapters/cache/snapshot.ts";
import type { Place } from "../adapters/catalog/stamp.ts";
import { noteFailure } from "../adapters/failures.ts";
import { exclusively } from "../adapters/lock.ts";
import { recordOffer } from "../adapters/offer/current.ts";
import { placeHere } from "../adapters/offer/place.ts";
import { refreshMemory } from "../adapters/recall/view.ts";
import { LONG_TAIL, ROUTING_VIEW, saveState } from "../adapters/state.ts";
import { toggle } from "./flags.ts";
import { host, project } from "./scope.ts";

/** One runs at a time, and the next usually finds nothing left to do. */
export const refreshPlace = Effect.fnUntraced(
  function* (place: Place) {
    yield* recordOffer(place);
    yield* loadView(ROUTING_VIEW, { maxTail: LONG_TAIL / 2 }).pipe(Effect.catchTag("CacheBehind", () => saveState));
  },
  repairingCache,
  exclusively("refresh"),
);

/** The hook's worker. */
export const refresh = Command.make(
  "refresh",
  { host, project, recall: toggle("recall", "Only update the recall indexes, which --project leaves alone") },
  Effect.fnUntraced(function* ({ host, project, recall }) {
    if (!recall) yield* refreshPlace(yield* placeHere(host, project));
    // A hook names its project, and may be waiting.
    if (recall || project === undefined) yield* refreshMemory;
  }, Effect.tapError(noteFailure)),
).pipe(
  Command.withDescription("Rescan the catalog and update the cache now; the hook does this by itself"),
  Command.withExamples([{ command: "cuelog refresh" }]),
);
