// Recall is optional to the hook: it is loaded only when needed, and its failure costs nothing else.
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { noteFailure } from "../../adapters/failures.ts";

/** A module that is in the bundle, but is evaluated only now. */
export const lazily = Effect.promise;

/** The effect's result or, with the cause left for `doctor`, another. */
export const orNoted = <A, E, R, const B>(effect: Effect.Effect<A, E, R>, otherwise: B) =>
  Effect.catchCause(effect, (cause) => Effect.as(noteFailure(Cause.squash(cause)), otherwise));

export const keepRecallUp = orNoted(
  Effect.flatMap(
    lazily(() => import("../../adapters/recall/view.ts")),
    ({ keepMemoryUp }) => keepMemoryUp,
  ),
  undefined,
);
