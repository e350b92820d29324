import * as Effect from "effect/Effect";
import { append, readLog } from "../../adapters/log/event-log.ts";
import { newestFirst } from "../../adapters/log/read.ts";
import { pickKey } from "../../events/keys.ts";
import { excerpt } from "../../events/request.ts";
import { type Call, originOf } from "./call.ts";
import { corpusInTime } from "./confirm.ts";

const MAX_ARGUMENTS = 500;
const MAX_NAME = 200;
/** A repeated call follows its first delivery at once. */
const REPEAT_WITHIN_BYTES = 16 << 10;
const TURN_WITHIN_BYTES = 256 << 10;
const TYPED = { by: "user", via: "slash" } as const;

export const onPick = Effect.fnUntraced(function* (call: Call<"pick">) {
  const { session, name, kind, nested, args } = call.signal;
  const { by, via } = call.signal.maybeTyped && (yield* isBetweenTurns(session)) ? TYPED : call.signal;
  const key = call.signal.call === undefined ? undefined : pickKey(call.signal.call);
  const context = (yield* catalogName(call)) ?? excerpt(name, MAX_NAME);
  if (key !== undefined && !call.signal.recurs) {
    const same = yield* readLog((segments) => [
      ...newestFirst(segments, { containing: key, maxBytes: REPEAT_WITHIN_BYTES }),
    ]);
    if (same.some(({ event }) => event.type === "pick" && event.session === session && event.context === context)) {
      return "";
    }
  }
  const details = { kind, via, nested: nested || undefined, args: args ? excerpt(args, MAX_ARGUMENTS) : undefined };
  yield* append({ type: "pick", ...originOf(call), key, context, by, ...details });
  return "";
});

/** Whether the session has just started, or its last turn has ended. */
const isBetweenTurns = (session: string) =>
  readLog((segments) => {
    for (const { event } of newestFirst(segments, { containing: session, maxBytes: TURN_WITHIN_BYTES })) {
      if (event.session !== session) continue;
      if (event.type === "session" || event.type === "exchange") return true;
      if (event.type === "prompt" || event.type === "pick") return false;
    }
    return false;
  });

/** A skill answers to several names, and has one history. Without an index, the name as called is better than none. */
const catalogName = ({ place, signal }: Call<"pick">) =>
  corpusInTime(place).pipe(
    Effect.map((corpus) => corpus.find(signal.name, signal.kind)?.name),
    Effect.catchCause(() => Effect.undefined),
  );
