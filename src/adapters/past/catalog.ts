import * as Effect from "effect/Effect";
import { offeredBy } from "../../projections/catalog.ts";
import type { State } from "../../projections/routing.ts";
import { readLog } from "../log/event-log.ts";
import { offerOfCatalog } from "../offer/offer.ts";
import { loggedEntries, Versions } from "./corpora.ts";

/** A recorded catalog: from the cache if a project still offers it, else from the log. Undefined if a part is gone. */
export const pastCorpus = Effect.fnUntraced(function* (state: State, catalog: string) {
  const cached = yield* offerOfCatalog(catalog);
  if (cached) return cached.corpus;
  const offered = offeredBy(state.catalogs, catalog);
  const corpus =
    offered && (yield* readLog((segments) => new Versions(loggedEntries(segments, offered)).corpusOf(offered)));
  return corpus?.size === offered?.size ? corpus : undefined;
});
