import * as Effect from "effect/Effect";
import { profilesOf } from "../../ranking/grades/profile.ts";
import { placeHere } from "../offer/place.ts";
import { standpoint } from "../past/standpoint.ts";
import { wholeState } from "../state.ts";
import { gradesAt } from "./kept.ts";
import { currentProfiles } from "./profiles.ts";

/** The grades of what a host offers here, now or as things stood at `asOf`, and what they were made from. */
export const gatherGrades = Effect.fnUntraced(function* (host: string, asOf?: number) {
  const point = yield* standpoint(host, asOf, wholeState);
  const { corpus } = point;
  const profiles =
    asOf === undefined ? yield* currentProfiles(yield* placeHere(host), corpus) : profilesOf(corpus, host);
  return { ...point, grades: gradesAt(host, point, profiles) };
});
