import { statSync } from "node:fs";
import * as Effect from "effect/Effect";
import { dayOf } from "../../events/time.ts";
import { gradeAll } from "../../ranking/grades/grades.ts";
import { profilesOf } from "../../ranking/grades/profile.ts";
import { placeHere } from "../offer/place.ts";
import { standpoint } from "../past/standpoint.ts";
import { wholeState } from "../state.ts";
import { currentProfiles } from "./profiles.ts";

/** A copy or a download may keep the older of the two times, and some file systems have no time of birth. */
const madeOn = (path: string): number | undefined => {
  try {
    const { birthtimeMs, mtimeMs } = statSync(path);
    return dayOf(Math.min(birthtimeMs || mtimeMs, mtimeMs));
  } catch {
    return undefined;
  }
};

/** The grades of what a host offers here, now or as things stood at `asOf`, and what they were made from. */
export const gatherGrades = Effect.fnUntraced(function* (host: string, asOf?: number) {
  const point = yield* standpoint(host, asOf, wholeState);
  const { corpus, state, settings, now } = point;
  const profiles =
    asOf === undefined ? yield* currentProfiles(yield* placeHere(host), corpus) : profilesOf(corpus, host);
  return { ...point, grades: gradeAll({ host, corpus, profiles, state, settings, today: dayOf(now), madeOn }) };
});
