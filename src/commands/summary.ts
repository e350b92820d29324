// What `cuelog` alone prints.
import * as Effect from "effect/Effect";
import { gatherGrades } from "../adapters/grades/gather.ts";
import { hookedHosts } from "../adapters/install/hooked.ts";
import { readLog } from "../adapters/log/event-log.ts";
import { eventsOf, newestFirst, ofTypes } from "../adapters/log/read.ts";
import { report } from "../adapters/terminal/output.ts";
import { describeSummary, nextStep } from "../adapters/terminal/summary.ts";
import { totalsOf } from "../ranking/grades/grades.ts";
import { hasTranscripts, offerImport } from "./import.ts";

/** The latest decision is sought no further back than this. */
const RECENT_BYTES = 1 << 20;

export const summary = Effect.fnUntraced(function* ({ host, json }: { host: string; json: boolean }) {
  const isFirstRun = yield* readLog((segments) => segments.length === 0);
  if (isFirstRun && !json && process.stdin.isTTY) yield* offerImport;

  const { grades, settings } = yield* gatherGrades(host);
  const totals = totalsOf(grades);
  const latest = yield* readLog((segments) => {
    const [newest] = newestFirst(segments, { containing: ofTypes("injection"), maxBytes: RECENT_BYTES });
    return newest?.event.type === "injection" ? newest.event : null;
  });
  // An import is worth advising only while history is too short to judge by, and then the log is short too.
  const canImport =
    totals.unused === 0 &&
    totals.tooNew * 2 >= totals.contexts &&
    (yield* hasTranscripts) &&
    (yield* readLog((segments) => {
      const [imported] = eventsOf(segments, /"imported": ?true/);
      return !imported;
    }));
  const facts = {
    host,
    hooked: (yield* hookedHosts).map(({ host, title }) => ({ host, title })),
    ...totals,
    shown: grades.reduce((sum, { shown }) => sum + shown, 0),
    hits: grades.reduce((sum, { hits }) => sum + hits, 0),
    latest,
  };
  const result = { ...facts, next: nextStep(facts, grades, canImport) };
  yield* report(json, result, () => describeSummary(result, grades, settings["hitRate.days"]));
});
