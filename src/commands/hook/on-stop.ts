import * as Effect from "effect/Effect";
import { onDisk } from "../../adapters/errors.ts";
import { exclusively } from "../../adapters/lock.ts";
import { append, readLog } from "../../adapters/log/event-log.ts";
import { endOfTurn } from "../../adapters/recall/turn-end.ts";
import { unrecordedIn } from "../../adapters/recall/unrecorded.ts";
import { latestTurns } from "../../adapters/transcripts/latest.ts";
import { digest } from "../../events/digest.ts";
import { type Call, originOf } from "./call.ts";
import { keepUp } from "./inputs.ts";
import { keepRecallUp, orNoted } from "./optional.ts";

/** A hook that is installed twice runs twice at once, and the second must see what the first appended. */
const PATIENCE_SECONDS = 3;

const remember = Effect.fnUntraced(function* (call: Call<"stop">) {
  const { session, transcript } = call.signal;
  const turns = transcript
    ? yield* orNoted(
        onDisk("read", transcript, () => latestTurns(call.host.name, transcript)),
        [],
      )
    : [];
  const ending = { ...call.signal, ...originOf(call), project: call.place.project };
  yield* readLog((segments) => unrecordedIn(segments, session)).pipe(
    Effect.flatMap((unrecorded) => append(endOfTurn(ending, unrecorded, turns))),
    exclusively(`turn-${digest(session)}`, PATIENCE_SECONDS),
  );
});

export const onStop = Effect.fnUntraced(function* (call: Call<"stop">) {
  yield* orNoted(remember(call), undefined);
  yield* keepUp(call.place);
  yield* keepRecallUp;
  return "";
});
