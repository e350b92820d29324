/**
 * An offer is what one host offers in one project, as last scanned: some packs, and which of their entries count.
 * Packs are shared, so a second project or an edited skill adds a small pack and leaves the large one alone.
 */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { Corpus } from "../../ranking/corpus.ts";
import { openShelf } from "../cache/open.ts";
import { type Place, placeKey, stampOf } from "../catalog/stamp.ts";
import { cacheFolder } from "../folders.ts";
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
export const openOffer = Effect.fnUntraced(function* (place: Place) {
  const shelf = yield* openShelf(offerPath(place));
  if (!shelf) return undefined;
  const parts = [];
  for (const name of shelf.json<string[]>("packs")!) {
    const pack = yield* openShelf(join(packsFolder(place.data), name));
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
