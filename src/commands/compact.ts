import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { noteFailure } from "../adapters/failures.ts";
import { exclusively } from "../adapters/lock.ts";
import { report } from "../adapters/terminal/output.ts";
import { plural, size } from "../adapters/terminal/text.ts";
import { compactLog } from "../adapters/upkeep/compact.ts";
import { json, toggle } from "./flags.ts";

const counted = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([type, count]) => `${count.toLocaleString("en-US")} ${type}`)
    .join(", ") || "nothing";

export const compact = Command.make(
  "compact",
  {
    dryRun: toggle("dry-run", "Say what would go, and change nothing"),
    auto: toggle("auto", "Leave a failure for doctor; the hook uses this"),
    json,
  },
  Effect.fnUntraced(function* ({ dryRun, auto, json }) {
    const work = dryRun ? compactLog(true) : compactLog(false).pipe(exclusively("refresh"), exclusively("log"));
    const result = yield* auto ? Effect.tapError(work, noteFailure) : work;
    yield* report(json, result, ({ compacted, upTo, segments, dropped, added, bytesBefore, bytesAfter }) =>
      compacted
        ? [
            `${dryRun ? "Would compact" : "Compacted"} ${plural(segments, "segment")}, up to ${upTo}: ${size(bytesBefore)} → ${size(bytesAfter)}.`,
            `Events out: ${counted(dropped)}.`,
            `Events in their place: ${counted(added)}.`,
          ].join("\n")
        : `Nothing to compact: that takes the segments written up to ${upTo}, whatever the dates of the events in later ones. The log is ${size(bytesBefore)}.`,
    );
  }),
).pipe(
  Command.withDescription("Apply the windows to the log; rankings, hit rates and grades stay as they are"),
  Command.withExamples([{ command: "cuelog compact --dry-run" }]),
);
