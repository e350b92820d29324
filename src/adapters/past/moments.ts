// Folds the log once, stopping at each place where a decision looked.
import type { Position } from "../../events/envelope.ts";
import type { Event } from "../../events/event.ts";
import { folder, Overlay, stateOf } from "../../projections/projection.ts";
import { ROUTING, type State } from "../../projections/routing.ts";
import { linesOf, readSegment } from "../log/read.ts";
import { bytesBefore, type Segment } from "../log/segments.ts";

export interface Stop {
  readonly seen: Position;
  readonly visit: (state: State) => void;
}

/** A state that goes on from `base` without changing it. */
const forkOf = (base: State): State =>
  stateOf(ROUTING, (name) => {
    const table = base[name as keyof State];
    return new Overlay<unknown>({
      get: (key) => structuredClone(table.get(key)),
      has: (key) => table.has(key),
      keys: () => table.keys(),
    });
  });

/**
 * A position is a start of the log, unless a late writer added to yesterday's segment afterwards. Then the fold stops
 * in yesterday's, and what was seen of today's is folded on the side.
 */
const placeOf = (segments: readonly Segment[], indexes: ReadonlyMap<string, number>, seen: Position) => {
  const [first, second] = Object.keys(seen)
    .flatMap((name) => indexes.get(name) ?? [])
    .sort((a, b) => a - b);
  const at = (index: number) => ({ index, offset: bytesBefore(segments[index]!, seen) });
  if (first === undefined || second === undefined) return { ...at(first ?? 0), beyond: undefined };
  const [unseen] = linesOf(segments[first]!, at(first).offset);
  return unseen ? { ...at(first), beyond: at(second) } : { ...at(second), beyond: undefined };
};

/** Calls each stop with the state that its position held. `hear` is told of every event on the way. */
export const visitMoments = (
  segments: readonly Segment[],
  stops: readonly Stop[],
  hear: (event: Event) => void,
): void => {
  const indexes = new Map(segments.map(({ name }, index) => [name, index]));
  const placed = stops.map(({ seen, visit }) => ({ visit, ...placeOf(segments, indexes, seen) }));
  placed.sort((a, b) => a.index - b.index || a.offset - b.offset);

  const into = (state: State) => {
    const apply = folder(ROUTING, state);
    return (event: Event) => {
      apply(event);
      hear(event);
    };
  };
  const state = stateOf(ROUTING);
  const apply = into(state);
  let [current, read] = [0, 0];
  for (const { index, offset, beyond, visit } of placed) {
    for (; current < index; current++, read = 0) readSegment(segments[current]!, read, segments[current]!.size, apply);
    read = readSegment(segments[index]!, read, offset, apply);
    const seen = beyond ? forkOf(state) : state;
    if (beyond) readSegment(segments[beyond.index]!, 0, beyond.offset, into(seen));
    visit(seen);
  }
};
