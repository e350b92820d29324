import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { EventLog } from "../../src/adapters/log/event-log.ts";
import { Machine } from "../../src/adapters/machine.ts";

/** Runs an adapter's effect in this process, on a data folder and at a time. */
export const runIn = (data, effect, now = 0) => {
  const machine = Layer.succeed(Machine, { data, now: Effect.succeed(now) });
  return Effect.runPromise(effect.pipe(Effect.scoped, Effect.provide(Layer.provideMerge(EventLog.layer, machine))));
};
