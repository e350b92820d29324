import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { redact } from "../events/redact.ts";
import { isoOf } from "../events/time.ts";
import { messageOf } from "./errors.ts";
import { makePrivateFolder, PRIVATE_FILE, readText, replaceFile } from "./files.ts";
import { Machine } from "./machine.ts";

const MAX_BYTES = 64 << 10;

export const failuresPath = (data: string): string => join(data, "hook-failures.ndjson");

/** Leaves the cause of a silent failure for `doctor`, if the disk allows. Only the latest are kept. */
export const recordFailure = (data: string, now: number, error: unknown): void => {
  try {
    const path = failuresPath(data);
    makePrivateFolder(data);
    const message = redact(messageOf(error)).slice(0, 500);
    appendFileSync(path, `${JSON.stringify({ at: isoOf(now), message })}\n`, { mode: PRIVATE_FILE });
    if (statSync(path).size > MAX_BYTES) replaceFile(path, readText(path).split("\n").slice(-50).join("\n"));
  } catch {
    // `doctor` finds an unwritable folder by itself.
  }
};

export const noteFailure = Effect.fnUntraced(function* (error: unknown) {
  const { data, now } = yield* Machine;
  recordFailure(data, yield* now, error);
});
