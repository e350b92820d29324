import * as Effect from "effect/Effect";
import type { Event } from "../../events/event.ts";
import { snapshotPath, writeSnapshot } from "../cache/snapshot.ts";
import { onDisk } from "../errors.ts";
import { replaceFile } from "../files.ts";
import { EventLog } from "../log/event-log.ts";
import { type Segment, withSegments } from "../log/segments.ts";
import { withProgress } from "../terminal/progress.ts";
import { VIEWS } from "../views.ts";

/** Writes every snapshot anew from the log alone, and counts what the log holds up to a time. */
export const rebuild = Effect.fnUntraced(function* (until = Number.POSITIVE_INFINITY) {
  const paths = yield* Effect.forEach(VIEWS, snapshotPath);
  const { folder } = yield* EventLog;
  const replay = (segments: readonly Segment[]) =>
    withProgress("Replaying", segments.length, (advance) => {
      const seen = { events: 0, decisions: 0, lastSettings: undefined as string | undefined };
      const count = (_: unknown, event: Event) => {
        if (until !== Number.POSITIVE_INFINITY && Date.parse(event.at) > until) return;
        if (++seen.events % 4096 === 0) advance(segments.findLastIndex(({ name }) => name <= event.at) + 1);
        if (event.type !== "injection") return;
        seen.decisions++;
        seen.lastSettings = event.basis?.settings ?? seen.lastSettings;
      };
      // The first view reads every line, so the counting rides on it.
      for (const [index, view] of segments.length === 0 ? [] : VIEWS.entries()) {
        const projections = index === 0 ? { ...view.projections, count } : view.projections;
        replaceFile(paths[index]!, (fd) => writeSnapshot(fd, { ...view, projections }, segments));
      }
      return seen;
    });
  return yield* onDisk("rebuild the cache from", folder, () => withSegments(folder, replay));
});
