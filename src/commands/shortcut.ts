import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Scope from "effect/Scope";
import { EventLog } from "../adapters/log/event-log.ts";
import { Machine } from "../adapters/machine.ts";

/**
 * Prints an answer without the command line's bundle, and resolves to `kind`. If there is none, or it fails, this
 * resolves to nothing: the command line then has the call, with its help and its errors.
 */
export const shortcut = (
  answer: Effect.Effect<string | undefined, unknown, EventLog | Machine | Scope.Scope>,
  kind: string,
) =>
  answer.pipe(
    Effect.scoped,
    Effect.provide(Layer.provideMerge(EventLog.layer, Machine.layer)),
    Effect.catchCause(() => Effect.undefined),
    Effect.map((output) => {
      if (output === undefined) return undefined;
      console.log(output);
      return kind;
    }),
    Effect.runPromise,
  );
