import * as Effect from "effect/Effect";
import type { Event } from "../../events/event.ts";
import { snapshotPath, writeSnapshot } from "../cache/snapshot.ts";
import { onDisk } from "../errors.ts";
import { replaceFile } from "../files.ts";
import { EventLog } from "../log/event-log.ts";
import { type Segment, withSegments } from "../log/segments.ts";
import { rebuildMemory } from "../recall/view.ts";
import { ROUTING_VIEW } from "../state.ts";
import { withProgress } from "../terminal/progress.ts";

/** Writes every snapshot anew from the log alone, and counts what the log holds up to a time. */
export const rebuild = (until = Number.POSITIVE_INFINITY) =>
  Effect.zipWith(rebuildMemory, rebuildRouting(until), (_, counts) => counts, { concurrent: true });

const rebuildRouting = Effect.fnUntraced(function* (until: number) {
  const path = yield* snapshotPath(ROUTING_VIEW);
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
      const view = { ...ROUTING_VIEW, projections: { ...ROUTING_VIEW.projections, count } };
      if (segments.length > 0) replaceFile(path, (fd) => writeSnapshot(fd, view, segments));
      return seen;
    });
  return yield* onDisk("rebuild the cache from", folder, () => withSegments(folder, replay));
});
