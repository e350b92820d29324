import type { Position } from "../../events/envelope.ts";
import type { Draft, Event, EventType } from "../../events/event.ts";
import { folder, stateOf } from "../projection.ts";
import { ROUTING } from "../routing.ts";
import { catalogPass } from "./catalog.ts";
import type { Horizon } from "./horizon.ts";
import { learningPass } from "./learning.ts";
import type { Pass } from "./pass.ts";
import { recallPass } from "./recall.ts";
import { routingPass } from "./routing.ts";
import { sessionsPass } from "./sessions.ts";

const PASSES = [catalogPass, routingPass, learningPass, recallPass, sessionsPass];

const KEYS_A_LINE = 20_000;
const ENDS_KEPT = 4;

/**
 * Compacts the sealed start of a log. Ask `keeps` of each sealed event in order, then append `adds`: folding that gives
 * the same rankings, hit rates and grades as folding `sealed` does, now and on any later day.
 */
export const compaction = (sealed: Iterable<Event>, horizon: Horizon) => {
  const passes = PASSES.map((make) => make(horizon));
  const takers = new Map<EventType, Pass>(passes.flatMap((pass) => pass.takes.map((type) => [type, pass] as const)));
  const state = stateOf(ROUTING);
  const apply = folder(ROUTING, state);
  for (const event of sealed) {
    for (const { see } of passes) see?.(event, state);
    apply(event);
  }

  const keys: string[] = [];
  let earlierEnds: Position = {};
  return {
    keeps(event: Event): boolean {
      if (event.type === "checkpoint") {
        for (const key of event.keys ?? []) keys.push(key);
        earlierEnds = event.ends ?? earlierEnds;
        return false;
      }
      // A tombstone's key is what keeps `import` from bringing the event back.
      if (event.type === "erased") return event.key !== undefined;
      const pass = takers.get(event.type);
      const kept = !pass || pass.keeps?.(event, state) === true;
      if (!kept && event.key !== undefined) keys.push(event.key);
      return kept;
    },

    *adds(ends: Position): Iterable<Draft> {
      for (const { adds } of passes) yield* adds?.(state) ?? [];
      for (let at = 0; at < keys.length; at += KEYS_A_LINE)
        yield { type: "checkpoint", keys: keys.slice(at, at + KEYS_A_LINE) };
      yield {
        type: "checkpoint",
        ends: Object.fromEntries(Object.entries({ ...earlierEnds, ...ends }).slice(-ENDS_KEPT)),
      };
    },
  };
};
