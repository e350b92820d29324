import { writeSync } from "node:fs";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { noteFailure } from "../../adapters/failures.ts";
import type { Signal } from "../../adapters/hosts/host.ts";
import { readPayload } from "../../adapters/hosts/payload.ts";
import { parseJson } from "../../adapters/json.ts";
import { EventLog } from "../../adapters/log/event-log.ts";
import { Machine } from "../../adapters/machine.ts";
import type { Main } from "../../launch.ts";
import { type Handlers, hook } from "./index.ts";

/** Whatever happens, the hook prints its answer or nothing, and exits 0. */
const run = <E>(
  answer: Effect.Effect<Effect.Success<ReturnType<typeof hook>>, E, Effect.Services<ReturnType<typeof hook>>>,
) =>
  answer.pipe(
    Effect.map((answered) => {
      if (answered?.output) writeSync(1, answered.output);
      return answered && (answered.kind ?? "");
    }),
    Effect.scoped,
    Effect.tapCause((cause) => noteFailure(Cause.squash(cause))),
    Effect.provide(Layer.provideMerge(EventLog.layer, Machine.layer)),
    Effect.runPromise,
  );

export const wholeHook =
  (handlers: Required<Handlers>): Main =>
  (args, input) =>
    run(Effect.flatMap(readPayload(input), (payload) => hook(args.slice(1), payload, handlers, () => true)));

/** Answers a payload that has arrived whole, needs only these handlers, and has no selection. */
export const partialHook =
  (handlers: Handlers): Main =>
  (args, input) => {
    const takes = (signal: Signal) => signal.type in handlers && !(signal.type === "prompt" && signal.selection);
    return run(
      Effect.matchEffect(
        Effect.try(() => parseJson(input.toString())),
        { onFailure: () => Effect.undefined, onSuccess: (payload) => hook(args.slice(1), payload, handlers, takes) },
      ),
    );
  };
