import type { EventOf } from "../../events/event.ts";
import { differences } from "../../ranking/record.ts";
import { eventsOf, isBefore, type Located, ofTypes } from "../log/read.ts";
import { bytesBefore, type Segment } from "../log/segments.ts";
import { replayDecisions } from "./replay.ts";
import { type Check, checkSelections } from "./verify-selections.ts";

type Options = NonNullable<Parameters<typeof replayDecisions>[2]>;

/** Each decision and selection, worked out again and compared with its record. */
export const checkAll = (segments: readonly Segment[], options: Options = {}): Check[] => {
  const checks: Check[] = [];
  replayDecisions(
    segments,
    ({ located, injection, decision, obstacle }) =>
      checks.push({ located, obstacle, differences: decision ? differences(injection, decision) : [] }),
    options,
  );
  return [...checks, ...checkSelections(segments).filter(({ located }) => options.only?.(located) !== false)];
};

/**
 * Whether an erasure explains a difference. A finished one lists what it broke, and answers besides for the decisions
 * that were made while it ran. One that was killed answers for everything until another is finished.
 */
const erasuresIn = (segments: readonly Segment[]) => {
  const broken = new Set<string>();
  const spans: { from?: Located; to?: Located }[] = [];
  const open = new Map<string, Located>();
  for (const located of eventsOf(segments, ofTypes("forget"))) {
    const { id, finishes, unverifiable = [] } = located.event as EventOf<"forget">;
    for (const decision of unverifiable) broken.add(decision);
    if (finishes === undefined) open.set(id, located);
    else {
      const from = open.get(finishes);
      spans.push({ from: open.size > 1 ? undefined : from, to: located });
      open.clear();
    }
  }
  if (open.size > 0) spans.push({});

  return (located: Located): boolean => {
    const { event } = located;
    const seen = event.type === "injection" ? event.basis?.seen : undefined;
    const lookedBefore = (to: Located) => (seen ? bytesBefore(to.segment, seen) < to.line.end : isBefore(located, to));
    return (
      broken.has(event.id) ||
      spans.some(({ from, to }) => (!from || isBefore(from, located)) && (!to || lookedBefore(to)))
    );
  };
};

export const verify = (segments: readonly Segment[], options: Options = {}) => {
  const isExplained = erasuresIn(segments);
  const counts = { decisions: 0, verified: 0, unverifiable: 0, mismatches: 0 };
  const selections = { verified: 0, unverifiable: 0 };
  const obstacles: Record<string, number> = {};
  const found: {
    id: string;
    type: string;
    at: string;
    session: string | undefined;
    differences: Check["differences"];
  }[] = [];

  const erased = [...eventsOf(segments, ofTypes("erased"))].flatMap((located): Check[] =>
    located.event.type === "erased" && located.event.was === "injection" && options.only?.(located) !== false
      ? [{ located, obstacle: "it was erased", differences: [] }]
      : [],
  );
  for (const { located, differences, ...check } of [...checkAll(segments, options), ...erased]) {
    const { id, type, at, session } = located.event;
    const obstacle =
      check.obstacle ?? (differences.length > 0 && isExplained(located) ? "history that it saw was erased" : undefined);
    const tally = type === "selection" ? selections : counts;
    if (type !== "selection") counts.decisions++;
    if (obstacle) {
      tally.unverifiable++;
      if (type !== "selection") obstacles[obstacle] = (obstacles[obstacle] ?? 0) + 1;
    } else if (differences.length === 0) tally.verified++;
    else counts.mismatches = found.push({ id, type, at, session, differences });
  }
  return { ...counts, selections, obstacles, differing: found };
};
