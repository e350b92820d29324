import * as Effect from "effect/Effect";
import type { Event } from "../../events/event.ts";
import { isoOf } from "../../events/time.ts";
import { folder, stateOf } from "../../projections/projection.ts";
import { ROUTING } from "../../projections/routing.ts";
import { Corpus } from "../../ranking/corpus.ts";
import { loadSettings } from "../config.ts";
import { InputError } from "../errors.ts";
import { readLog } from "../log/event-log.ts";
import { eventsOf } from "../log/read.ts";
import { Machine } from "../machine.ts";
import { currentOffer } from "../offer/current.ts";
import { placeHere } from "../offer/place.ts";
import { currentState } from "../state.ts";
import { pastCorpus } from "./catalog.ts";

/** The state of the events dated up to a time, and the catalog and settings last used by then. */
const foldUntil = (host: string, until: number) =>
  readLog((segments) => {
    const state = stateOf(ROUTING);
    const apply = folder(ROUTING, state);
    const last: { catalog?: string; settings?: string; compacted?: string } = {};
    const note = (event: Event) => {
      if (event.type === "settings") last.settings = event.settings;
      if (event.host !== host) return;
      if (event.type === "catalog") last.catalog = event.catalog;
      if (event.type === "injection" && event.basis) Object.assign(last, event.basis);
    };
    for (const { event } of eventsOf(segments)) {
      if (event.type === "checkpoint") last.compacted = event.at;
      const isPast = Date.parse(event.at) <= until;
      // After a clock has jumped back, a catalog may be a change to one with a later date.
      if (isPast || event.type === "catalog") apply(event);
      if (isPast) note(event);
    }
    return { state, ...last };
  });

/** What a reading command works from: now, or as things stood at `asOf`. */
export const standpoint = Effect.fnUntraced(function* (
  host: string,
  asOf: number | undefined,
  latest: typeof currentState = currentState,
) {
  const current = yield* loadSettings;
  if (asOf === undefined) {
    const { corpus } = yield* currentOffer(yield* placeHere(host));
    return { corpus, state: (yield* latest).state, settings: current, now: yield* (yield* Machine).now };
  }
  const { state, catalog, settings = "", compacted } = yield* foldUntil(host, asOf);
  const refuse = (cause: string) => new InputError({ message: `cannot go back to ${isoOf(asOf)}: ${cause}` });
  if (compacted !== undefined && Date.parse(compacted) > asOf)
    return yield* refuse(`the log is compacted up to ${compacted}`);
  const corpus = catalog === undefined ? new Corpus([]) : yield* pastCorpus(state, catalog);
  if (!corpus) return yield* refuse("a part of the catalog of that time has been erased");
  return { corpus, state, settings: state.settings.get(settings) ?? current, now: asOf };
});

export type Standpoint = Effect.Success<ReturnType<typeof standpoint>>;
