import * as Effect from "effect/Effect";
import type { Draft } from "../../events/event.ts";
import { changeBetween, lineage, offeredBy } from "../../projections/catalog.ts";
import type { State } from "../../projections/routing.ts";
import type { Place } from "../catalog/stamp.ts";
import { FileError, InputError, onDisk } from "../errors.ts";
import { cacheFolder } from "../folders.ts";
import { append } from "../log/event-log.ts";
import { currentState } from "../state.ts";
import { buildOffer, ChangedWhileRead, catalogOf, entryOf, type Found } from "./build.ts";
import { openOffer } from "./offer.ts";

/** A longer chain of changes is cut by writing the whole catalog again. */
const MAX_CHAIN = 64;
const VERSIONS_A_WRITE = 100;

const whileFilesChange = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.retry(effect, {
    times: 3,
    while: (error) => error instanceof FileError && error.cause instanceof ChangedWhileRead,
  });

const rescan = (place: Place) => onDisk("index the catalog in", cacheFolder(place.data), () => buildOffer(place));

/** The offer as the files stand now. It records nothing. */
export const currentOffer = Effect.fnUntraced(function* (place: Place) {
  const cached = yield* openOffer(place);
  if (cached?.isFresh()) return cached;
  yield* whileFilesChange(rescan(place));
  return (
    (yield* openOffer(place)) ?? (yield* new InputError({ message: "the cache was cleared meanwhile; try again" }))
  );
});

/** Brings the offer up to date, and writes to the log whatever a replay of its decisions will need. */
export const recordOffer = Effect.fnUntraced(function* (place: Place) {
  const { state } = yield* currentState;
  const cached = yield* openOffer(place);
  if (cached?.isFresh() && state.catalogs.has(cached.catalog)) return;

  const found = yield* rescan(place);
  const unknown = found.filter(({ version }) => !state.versions.has(version));
  for (let start = 0; start < unknown.length; start += VERSIONS_A_WRITE) {
    const batch = unknown.slice(start, start + VERSIONS_A_WRITE);
    yield* append(yield* onDisk("read the contexts of", place.project, () => batch.map(contextEvent)));
  }
  const versions = found.map(({ version }) => version);
  if (!state.catalogs.has(catalogOf(versions))) yield* append(catalogEvent(state, place.host, versions));
}, whileFilesChange);

const contextEvent = (found: Found): Draft => ({ type: "context", version: found.version, entry: entryOf(found) });

const catalogEvent = (state: State, host: string, versions: readonly string[]): Draft => {
  const catalog = state.latestCatalog.get(host) ?? "";
  const offered = lineage(state.catalogs, catalog).length < MAX_CHAIN ? offeredBy(state.catalogs, catalog) : undefined;
  const change = changeBetween(offered && { catalog, offered }, new Set(versions));
  return { type: "catalog", host, catalog: catalogOf(versions), ...change };
};
