// Recall is optional to the hook: its failure costs nothing else.
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { noteFailure } from "../../adapters/failures.ts";
import { keepMemoryUp } from "../../adapters/recall/view.ts";

/** The effect's result or, with the cause left for `doctor`, another. */
export const orNoted = <A, E, R, const B>(effect: Effect.Effect<A, E, R>, otherwise: B) =>
  Effect.catchCause(effect, (cause) => Effect.as(noteFailure(Cause.squash(cause)), otherwise));

export const keepRecallUp = orNoted(keepMemoryUp, undefined);
