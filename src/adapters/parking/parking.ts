import * as Effect from "effect/Effect";
import type { Draft } from "../../events/event.ts";
import { PARKED } from "../../events/parking.ts";
import { scanAgain } from "../catalog/rescan.ts";
import type { Place } from "../catalog/stamp.ts";
import { messageOf, onDisk } from "../errors.ts";
import { exclusively } from "../lock.ts";
import { append } from "../log/event-log.ts";
import { type Move, moveAway, moveBack, parkedMoves, parkingFolders, tidy } from "./move.ts";
import type { Step } from "./plan.ts";
import { switchBack, switchedSkills, switchOff } from "./switch.ts";

/** Why a move failed, if it did. One that fails does not hold up the others. */
const faultOf = (run: (move: Move) => void, move: Move): string | undefined => {
  try {
    return void run(move);
  } catch (error) {
    return messageOf(error);
  }
};

const scan = (place: Place) => onDisk("scan the contexts of", place.project, () => scanAgain(place));

const tidyUp = (place: Place, folders: readonly string[]) =>
  onDisk("tidy the parking folders in", place.home, () => {
    for (const folder of folders) tidy(folder);
  });

const record = (drafts: readonly Draft[]) => (drafts.length > 0 ? Effect.asVoid(append(drafts)) : Effect.void);

const switched = (steps: readonly Step[]) => steps.flatMap(({ how, card }) => (how === "switch" ? card.name : []));

const NOT_TAKEN = {
  switch: "a project's settings override the switch",
  move: "the router could not offer it from its new place, so it was put back",
};

/** Carries out a plan. A step after which the router does not find the context parked is undone, and refused. */
export const parkAll = Effect.fnUntraced(function* (place: Place, plan: readonly Step[]) {
  yield* switchOff(place, switched(plan));
  const tried = plan.map((step): Step => {
    const why = step.how === "move" && faultOf(moveAway, step.move);
    return why ? { card: step.card, how: "refused", why } : step;
  });

  const after = yield* scan(place);
  // What is moved can no longer be loaded by the host's tool, so its suggestion has to give the file.
  const parked = new Map(
    after.found.flatMap(({ card }) => (card.origin === PARKED ? [[`${card.kind} ${card.name}`, card.access]] : [])),
  );
  const steps = tried.map((step): Step => {
    const { card, how } = step;
    if (
      how === "already" ||
      how === "refused" ||
      parked.get(`${card.kind} ${card.name}`) === (how === "move" ? "file" : "tool")
    )
      return step;
    return { card, how: "refused", why: (step.how === "move" && faultOf(moveBack, step.move)) || NOT_TAKEN[how] };
  });
  yield* switchBack(place, switched(tried.filter((step, index) => step !== steps[index])));
  yield* tidyUp(place, parkingFolders(after));
  yield* record(
    steps.flatMap(({ card, how }) =>
      how === "switch" || how === "move" ? { type: "park", host: place.host, context: card.name, how } : [],
    ),
  );
  return steps;
}, exclusively("park"));

export interface Parked {
  readonly name: string;
  /** Without one, it was switched. */
  readonly move?: Move;
}

/** What cuelog has parked for a host. The disk says so, not the log, so it holds after a kill or the loss of the log. */
export const parkedIn = Effect.fnUntraced(function* (place: Place) {
  const found = yield* scan(place);
  const moves = yield* onDisk("read the parking folders in", place.home, () => parkedMoves(found));
  const parked: Parked[] = [
    ...(yield* switchedSkills(place)).map((name) => ({ name })),
    ...moves.map((move) => ({ name: move.name, move })),
  ];
  return { parked, folders: parkingFolders(found) };
});

/** Puts back what is parked and `wanted`. A file whose place has been taken stays parked, with the reason. */
export const unparkAll = Effect.fnUntraced(function* (place: Place, wanted: (name: string) => boolean) {
  const { parked, folders } = yield* parkedIn(place);
  const chosen = parked.filter(({ name }) => wanted(name));
  const restore = Effect.gen(function* () {
    yield* switchBack(
      place,
      chosen.flatMap(({ name, move }) => (move ? [] : name)),
    );
    const results = chosen.map(({ name, move }) => {
      const why = move && faultOf(moveBack, move);
      return { name, how: move ? ("move" as const) : ("switch" as const), restored: !why, why };
    });
    yield* record(
      results.flatMap(({ name, how, restored }) =>
        restored ? { type: "park", host: place.host, context: name, undo: true, how } : [],
      ),
    );
    return results;
  });
  const results = chosen.length > 0 ? yield* exclusively("park")(restore) : [];
  yield* tidyUp(place, folders);
  return results;
});

export type Restored = Effect.Success<ReturnType<typeof unparkAll>>[number];
