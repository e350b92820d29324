import { existsSync, rmSync } from "node:fs";
import * as Effect from "effect/Effect";
import type { Draft } from "../../events/event.ts";
import { isoOf } from "../../events/time.ts";
import { sessionDigest } from "../../events/upkeep.ts";
import {
  beforeEraser,
  type Eraser,
  folded,
  matchEraser,
  sessionEraser,
  sessionOfEvent,
} from "../../projections/erasure.ts";
import { onDisk } from "../errors.ts";
import { failuresPath } from "../failures.ts";
import { readText, unlessMissing } from "../files.ts";
import { append, EventLog, readLog } from "../log/event-log.ts";
import { eventsIn, isBefore, type Located, ofTypes } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";
import { Machine } from "../machine.ts";
import { checkAll } from "../past/verify.ts";
import { withProgress } from "../terminal/progress.ts";
import { sweepLog } from "./compact.ts";
import { clearCaches, findOverwrites, overwrite } from "./erase.ts";

export type Target = { readonly session: string } | { readonly match: string } | { readonly before: number };

interface Aim {
  readonly eraser: Eraser;
  readonly holds: (raw: string) => boolean;
  /** What keeps `import` from bringing it back. */
  readonly record: Omit<Draft & { type: "forget" }, "type">;
  /** Installed files that hold the text too. They are the user's to edit. */
  readonly files: ReadonlySet<string>;
}

const aimAtSession = (segments: readonly Segment[], typed: string): Aim => {
  const known = new Set<string>();
  for (const event of eventsIn(segments, JSON.stringify(typed).slice(0, -1))) known.add(sessionOfEvent(event) ?? "");
  const longer = typed.length === 8 && !known.has(typed) ? [...known].filter((id) => id.startsWith(typed)) : [];
  const session = longer.length === 1 ? longer[0]! : typed;
  const holds = (raw: string) => raw.includes(JSON.stringify(session));
  return { eraser: sessionEraser(session), holds, record: { erasedSession: sessionDigest(session) }, files: new Set() };
};

const aimAtText = (segments: readonly Segment[], text: string): Aim => {
  const spellings = [text, JSON.stringify(text).slice(1, -1)].map((one) => folded(one).trim());
  const holds = (raw: string) => spellings.some((spelling) => folded(raw).includes(spelling));
  const names = new Set<string>();
  for (const event of eventsIn(segments, ofTypes("context"))) {
    if (event.type === "context" && existsSync(event.entry.path)) names.add(event.entry.name);
  }
  const files = new Set<string>();
  const stillHolds = (path: string) => {
    const content = unlessMissing(() => readText(path));
    if (content !== undefined && holds(`${path}\n${content}`)) files.add(path);
    return files.has(path);
  };
  return { eraser: matchEraser(text, { hasName: (name) => names.has(name), stillHolds }), holds, record: {}, files };
};

const aimAtTime = (before: number): Aim => ({
  eraser: beforeEraser(before),
  holds: (raw) => Date.parse(/"at": ?"([^"]{1,40})"/.exec(raw)?.[1] ?? "") < before,
  record: { before: isoOf(before) },
  files: new Set(),
});

/** What an erasure would take, as the log stands now. */
export const planErasure = (target: Target) =>
  readLog((segments) => {
    const aim =
      "session" in target
        ? aimAtSession(segments, target.session)
        : "match" in target
          ? aimAtText(segments, target.match)
          : aimAtTime(target.before);
    return { ...aim, overwrites: findOverwrites(segments, aim.eraser, aim.holds) };
  });

/** The ids of the results, after some place in the log, that do not come out as recorded. */
const differingAfter = (start: Pick<Located, "segment" | "line"> | undefined) =>
  readLog((segments) =>
    withProgress("Checking decisions", 1, (advance) => {
      const checks = start ? checkAll(segments, { only: (located) => isBefore(start, located), advance }) : [];
      return new Set(checks.flatMap(({ located, differences }) => (differences.length > 0 ? located.event.id : [])));
    }),
  );

/** Erases, and records which decisions that broke. Call it while holding the lock `log`. */
export const erase = Effect.fnUntraced(function* (target: Target) {
  const { data } = yield* Machine;
  const { folder } = yield* EventLog;
  yield* onDisk("clean", folder, () => sweepLog(folder));
  const [first] = (yield* planErasure(target)).overwrites;
  const already = yield* differingAfter(first);

  // Planned again, for what hooks added meanwhile.
  const { overwrites, record, holds } = yield* planErasure(target);
  const [begun] = yield* append({ type: "forget", ...record });
  yield* onDisk("erase from", data, () => {
    clearCaches(data);
    overwrite(overwrites);
    clearCaches(data);
    if (holds(unlessMissing(() => readText(failuresPath(data))) ?? "")) rmSync(failuresPath(data));
  });
  const unverifiable = [...(yield* differingAfter(overwrites[0]))].filter((id) => !already.has(id));
  yield* append({ type: "forget", finishes: begun!.id, unverifiable });
  return { overwrites, unverifiable };
});
