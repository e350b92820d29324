import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { append } from "../adapters/log/event-log.ts";
import { currentState } from "../adapters/state.ts";
import { report } from "../adapters/terminal/output.ts";
import { oneLine } from "../adapters/terminal/text.ts";
import { contextName, json } from "./flags.ts";
import { type Caller, callerOf, cardHere, host, session } from "./scope.ts";

export const declineContext = Effect.fnUntraced(function* (caller: Caller, called: string) {
  const { host, session } = caller;
  const { name } = yield* cardHere(host, called);
  const { state } = yield* currentState;
  const disconnected = session !== undefined && state.sessions.get(session)?.connection?.name === name;
  yield* append([
    ...(disconnected ? [{ type: "connection", ...caller, context: null } as const] : []),
    { type: "decline", host, session, context: name },
  ]);
  return { declined: name, session: session ?? null, disconnected };
});

export const decline = Command.make(
  "decline",
  { name: contextName, session, host, json },
  Effect.fnUntraced(function* ({ name, json, ...scope }) {
    yield* report(json, yield* declineContext(yield* callerOf(scope), name), ({ declined, session, disconnected }) => {
      const here = session ? "will not be raised again in this session, and " : "";
      return `${oneLine(declined)} ${disconnected ? "is disconnected, " : ""}${here}is held back for a while.`;
    });
  }),
).pipe(
  Command.withDescription("Turn a context down: not again in this session, and less often elsewhere"),
  Command.withExamples([{ command: "cuelog decline payments" }]),
);
