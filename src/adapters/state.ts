import * as Effect from "effect/Effect";
import { ROUTING } from "../projections/routing.ts";
import { loadView, saveView } from "./cache/snapshot.ts";
import { newestFirst } from "./log/read.ts";

export const ROUTING_VIEW = { name: "routing", projections: ROUTING };

/** A tail longer than this is worth a new snapshot: about 25 prompts, which a cold process folds in 2 ms. */
export const LONG_TAIL = 32 << 10;

/** The snapshot stops where the latest decision looked, so that `why` can make it again from the snapshot. */
export const saveState = saveView(ROUTING_VIEW, (segments) => {
  for (const { event } of newestFirst(segments, { maxBytes: LONG_TAIL / 2 })) {
    if (event.type === "injection") return event.basis?.seen;
  }
  return undefined;
});

const loadState = (preload: boolean) =>
  loadView(ROUTING_VIEW, { maxTail: 32 * LONG_TAIL, preload }).pipe(
    Effect.catchTag("CacheBehind", () => Effect.andThen(Effect.ignore(saveState), loadView(ROUTING_VIEW, { preload }))),
  );

/** The routing state now, for a command. A snapshot that is far behind is rebuilt first. */
export const currentState = loadState(false);

/** The same, for one that goes through every context. */
export const wholeState = loadState(true);
