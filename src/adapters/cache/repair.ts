import { rmSync } from "node:fs";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { FileError, onDisk } from "../errors.ts";
import { cacheFolder } from "../folders.ts";
import { Machine } from "../machine.ts";
import { CacheDamaged } from "./shelf.ts";

const isDamage = (error: unknown): boolean =>
  error instanceof CacheDamaged || (error instanceof FileError && isDamage(error.cause));

/** A cache is read lazily, so damage can surface anywhere in `effect`. Then the cache is dropped and it runs again. */
export const repairingCache = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.catchCauseIf(
    effect,
    (cause) => isDamage(Cause.squash(cause)),
    () =>
      Machine.use(({ data }) => {
        const cache = cacheFolder(data);
        return onDisk("clear", cache, () => rmSync(cache, { recursive: true, force: true, maxRetries: 3 }));
      }).pipe(Effect.andThen(effect)),
  );
