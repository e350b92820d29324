import { join } from "node:path";
import * as Effect from "effect/Effect";
import type { Place } from "./catalog/stamp.ts";
import { Machine } from "./machine.ts";

/**
 * Runs one of our own commands in a process that outlives the hook, and waits for it at most `waitMs`.
 * Work that grows with the catalog or the log happens there, which is what lets the hook keep its deadline.
 */
export const inWorker = Effect.fnUntraced(function* (args: readonly string[], waitMs: number) {
  const { node, dist } = yield* Machine;
  yield* Effect.callback<void>((resume) => {
    const { spawn } = require("node:child_process") as typeof import("node:child_process");
    const worker = spawn(node, [join(dist, "cuelog.cjs"), ...args], {
      detached: true,
      stdio: "ignore",
      windowsHide: true,
    });
    const done = () => {
      clearTimeout(timer);
      resume(Effect.void);
    };
    const timer = setTimeout(done, waitMs);
    worker.on("error", done).on("exit", done).unref();
  });
});

export const refreshInWorker = ({ host, project }: Place, waitMs: number) =>
  inWorker(["refresh", `--host=${host}`, `--project=${project}`], waitMs);
