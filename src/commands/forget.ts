import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { UsageError } from "../adapters/errors.ts";
import { exclusively } from "../adapters/lock.ts";
import { Machine } from "../adapters/machine.ts";
import { saveState } from "../adapters/state.ts";
import { confirm } from "../adapters/terminal/confirm.ts";
import { eventLine } from "../adapters/terminal/event-line.ts";
import { note, print, report } from "../adapters/terminal/output.ts";
import { oneLine, plural } from "../adapters/terminal/text.ts";
import type { Overwrite } from "../adapters/upkeep/erase.ts";
import { erase, planErasure, type Target } from "../adapters/upkeep/forget.ts";
import { json, option, toggle, yes } from "./flags.ts";
import { timeOf } from "./when.ts";

const LINES_SHOWN = 10;

const typesOf = (overwrites: readonly Overwrite[]): Record<string, number> => {
  const types: Record<string, number> = {};
  for (const { event } of overwrites)
    types[event?.type ?? "unreadable"] = (types[event?.type ?? "unreadable"] ?? 0) + 1;
  return types;
};

const preview = (overwrites: readonly Overwrite[]): string => {
  const counts = Object.entries(typesOf(overwrites)).map(([type, count]) => `${count} ${type}`);
  const lines = overwrites
    .slice(0, LINES_SHOWN)
    .map(({ event }) => (event ? eventLine(event) : "(a line that is not an event)"));
  const more = overwrites.length > LINES_SHOWN ? [`and ${overwrites.length - LINES_SHOWN} more`] : [];
  return [`To be erased: ${counts.join(", ")}.`, ...lines, ...more].join("\n");
};

export const forget = Command.make(
  "forget",
  {
    session: option("session", "ID", "Everything from this session"),
    match: option("match", "TEXT", "Every event that holds this text, in any letter case"),
    before: option("before", "DATE", "All history before this time"),
    dryRun: toggle("dry-run", "Show what would go, and erase nothing"),
    yes,
    json,
  },
  Effect.fnUntraced(function* ({ session, match, before, dryRun, yes, json }) {
    const given = [session, match, before].filter((value) => value !== undefined);
    if (given.length !== 1 || !given[0]!.trim()) {
      return yield* new UsageError({
        message: "say what to forget, with exactly one of --session ID, --match TEXT and --before DATE",
      });
    }
    // A date in the future means all so far. Recorded as it is, it would keep `import` from what has yet to happen.
    const cutOff = Math.min((yield* timeOf(before)) ?? 0, (yield* (yield* Machine).now) + 1);
    const target: Target = session ? { session } : match ? { match } : { before: cutOff };
    const { overwrites, files } = yield* planErasure(target);
    if (overwrites.length > 0) yield* (json ? note : print)(preview(overwrites));
    for (const file of files)
      yield* note(`${oneLine(file)} holds that text too; edit it, then forget again to erase our copy.`);
    if (overwrites.length > 0 && !dryRun) yield* confirm("Erase them for good?", yes);

    const done = dryRun ? { overwrites, unverifiable: [] } : yield* exclusively("log")(erase(target));
    if (!dryRun) yield* Effect.ignore(saveState);
    const result = {
      erased: done.overwrites.length,
      types: typesOf(done.overwrites),
      unverifiable: done.unverifiable.length,
      files: [...files],
      dryRun,
    };
    yield* report(json, result, ({ erased, unverifiable }) => {
      if (erased === 0) return "Nothing in the log matches.";
      if (dryRun) return "Dry run; nothing was erased.";
      const broken =
        unverifiable > 0
          ? ` ${plural(unverifiable, "later decision")} relied on them, and can no longer be verified.`
          : "";
      return `Erased ${plural(erased, "event")} from the log and the cache.${broken} Your agent's own transcripts are not touched.`;
    });
  }),
).pipe(
  Command.withDescription("Erase history for good, from the log and everything made from it"),
  Command.withExamples([
    { command: 'cuelog forget --match "acme merger"' },
    { command: "cuelog forget --before 2026-01-01 --yes" },
  ]),
);
