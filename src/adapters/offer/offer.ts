/**
 * An offer is what one host offers in one project, as last scanned: some packs, and which of their entries count.
 * Packs are shared, so a second project or an edited skill adds a small pack and leaves the large one alone.
 */

import { join } from "node:path";
import * as Effect from "effect/Effect";
import { Corpus } from "../../ranking/corpus.ts";
import { openShelf, withShelf } from "../cache/open.ts";
import { type Place, placeKey, stampOf } from "../catalog/stamp.ts";
import { finishedIn } from "../files.ts";
import { cacheFolder } from "../folders.ts";
import { Machine } from "../machine.ts";
import { packOn, packsFolder } from "./stored-pack.ts";

export interface Offer {
  /** The digest of its versions, by which the log knows it. */
  readonly catalog: string;
  readonly corpus: Corpus;
  /** Whether every file behind it is as it was. Costs one `stat` a skill. */
  readonly isFresh: () => boolean;
}

export const offersFolder = (data: string): string => join(cacheFolder(data), "offers");

export const offerPath = (place: Place): string => join(offersFolder(place.data), placeKey(place));

/** The cached offer of a place, or undefined if a part of it is missing. */
export const openOffer = (place: Place) => offerAt(offerPath(place), place.data);

/** The path of a cached offer of each catalog that has one. */
export const cachedCatalogs = (data: string): Map<string, string> =>
  new Map(
    finishedIn(offersFolder(data))
      .map((name) => join(offersFolder(data), name))
      .map((path) => [withShelf(path, (shelf) => shelf?.json<string>("catalog")) ?? "", path]),
  );

/** Any cached offer of one catalog. */
export const offerOfCatalog = Effect.fnUntraced(function* (catalog: string) {
  const { data } = yield* Machine;
  const path = cachedCatalogs(data).get(catalog);
  const offer = path === undefined ? undefined : yield* offerAt(path, data);
  return offer?.catalog === catalog ? offer : undefined;
});

const offerAt = Effect.fnUntraced(function* (path: string, data: string) {
  const shelf = yield* openShelf(path);
  if (!shelf) return undefined;
  const parts = [];
  for (const name of shelf.json<string[]>("packs")!) {
    const pack = yield* openShelf(join(packsFolder(data), name));
    if (!pack) return undefined;
    parts.push({ pack: packOn(pack), live: shelf.get(`live/${name}`) });
  }
  const offer: Offer = {
    catalog: shelf.json<string>("catalog")!,
    corpus: new Corpus(parts),
    isFresh: () => shelf.json<[string, string][]>("watched")!.every(([path, stamp]) => stampOf(path) === stamp),
  };
  return offer;
});
