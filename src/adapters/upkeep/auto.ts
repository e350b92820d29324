import { join } from "node:path";
import * as Effect from "effect/Effect";
import { dateOf, dayOf } from "../../events/time.ts";
import { loadSettings } from "../config.ts";
import { readText, replaceFile, unlessMissing } from "../files.ts";
import { cacheFolder, logFolder } from "../folders.ts";
import { segmentNames } from "../log/segments.ts";
import { Machine } from "../machine.ts";
import { inWorker } from "../worker.ts";

/** Starts a compaction, at most once a day and only if a segment has left the window. Nothing waits for it. */
export const compactIfDue = Effect.gen(function* () {
  const { data, now } = yield* Machine;
  const today = dayOf(yield* now);
  const settings = yield* loadSettings;
  const [oldest] = segmentNames(logFolder(data));
  const stamp = join(cacheFolder(data), "compacted-on");
  const due =
    settings["compact.auto"] && oldest !== undefined && oldest < dateOf(today - settings["windows.routingDays"]);
  if (!due || unlessMissing(() => readText(stamp)) === dateOf(today)) return;
  replaceFile(stamp, dateOf(today));
  yield* inWorker(["compact", "--auto"], 0);
});
