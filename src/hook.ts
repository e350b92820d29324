import { writeSync } from "node:fs";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { noteFailure } from "./adapters/failures.ts";
import { EventLog } from "./adapters/log/event-log.ts";
import { Machine } from "./adapters/machine.ts";
import { hook } from "./commands/hook/index.ts";
import type { Main } from "./launch.ts";

/** Whatever happens, the hook prints its answer or nothing, and exits 0. */
export const main: Main = (args) =>
  hook(args).pipe(
    Effect.map(({ output, kind }) => {
      if (output) writeSync(1, output);
      return kind;
    }),
    Effect.scoped,
    Effect.tapCause((cause) => noteFailure(Cause.squash(cause))),
    Effect.provide(Layer.provideMerge(EventLog.layer, Machine.layer)),
    Effect.runPromise,
  );
