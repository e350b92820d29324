// Grading from the caches alone. Nothing here may load the catalog's scanner, which the `grades` bundle goes without.
import { statSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { dayOf } from "../../events/time.ts";
import { gradeAll } from "../../ranking/grades/grades.ts";
import type { Profile } from "../../ranking/grades/profile.ts";
import { withShelf } from "../cache/open.ts";
import { type Place, stampOf } from "../catalog/stamp.ts";
import { loadSettings } from "../config.ts";
import { onDisk } from "../errors.ts";
import { cacheFolder } from "../folders.ts";
import { Machine } from "../machine.ts";
import { offerPath, openOffer } from "../offer/offer.ts";
import { placeHere } from "../offer/place.ts";
import type { Standpoint } from "../past/standpoint.ts";
import { wholeState } from "../state.ts";

/** A copy or a download may keep the older of the two times, and some file systems have no time of birth. */
const madeOn = (path: string): number | undefined => {
  try {
    const { birthtimeMs, mtimeMs } = statSync(path);
    return dayOf(Math.min(birthtimeMs || mtimeMs, mtimeMs));
  } catch {
    return undefined;
  }
};

export const gradesAt = (host: string, { now, ...point }: Standpoint, profiles: readonly Profile[]) =>
  gradeAll({ host, ...point, profiles, today: dayOf(now), madeOn });

/** Where a place's profiles are kept, the key of its latest scan, and those kept under that key. */
export const keptProfiles = Effect.fnUntraced(function* (place: Place) {
  const path = join(cacheFolder(place.data), `${place.host}.profiles`);
  const scan = offerPath(place) + stampOf(offerPath(place));
  return {
    path,
    scan,
    kept: yield* onDisk("read", path, () => withShelf(path, (shelf) => shelf?.json<Profile[]>(scan))),
  };
});

/** The grades here and now, or undefined if the catalog has changed since they were last asked for. */
export const quickGrades = Effect.fnUntraced(function* (host: string) {
  const place = yield* placeHere(host);
  const [offer, { kept }] = [yield* openOffer(place), yield* keptProfiles(place)];
  if (!kept || !offer?.isFresh()) return undefined;
  const [{ state }, settings, now] = [yield* wholeState, yield* loadSettings, yield* (yield* Machine).now];
  return gradesAt(host, { corpus: offer.corpus, state, settings, now }, kept);
});
