import { rmSync } from "node:fs";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import { FileError, onDisk } from "../errors.ts";
import { cacheFolder } from "../folders.ts";
import { Machine } from "../machine.ts";
import { CacheDamaged } from "./shelf.ts";

const isDamage = (error: unknown): boolean =>
  error instanceof CacheDamaged || (error instanceof FileError && isDamage(error.cause));

/** `forget` clears the cache while others are writing to it. */
const wasCleared = (error: unknown, cache: string): boolean => {
  const { code, path } = (error instanceof FileError ? error.cause : {}) as NodeJS.ErrnoException;
  return code === "ENOENT" && path?.startsWith(cache) === true;
};

/** A cache is read lazily, so damage can surface anywhere in `effect`. Then the cache is dropped and it runs again. */
export const repairingCache = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Machine.use(({ data }) => {
    const cache = cacheFolder(data);
    const patient = Effect.retry(effect, { times: 3, while: (error) => wasCleared(error, cache) });
    const clear = onDisk("clear", cache, () => rmSync(cache, { recursive: true, force: true, maxRetries: 3 }));
    return Effect.catchCauseIf(
      patient,
      (cause) => isDamage(Cause.squash(cause)),
      () => Effect.andThen(clear, patient),
    );
  });
