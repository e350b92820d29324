import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { append } from "../adapters/log/event-log.ts";
import { currentState } from "../adapters/state.ts";
import { report } from "../adapters/terminal/output.ts";
import { oneLine } from "../adapters/terminal/text.ts";
import { json } from "./flags.ts";
import { callerOf, host, session, sessionOf } from "./scope.ts";

export const disconnect = Command.make(
  "disconnect",
  { session, host, json },
  Effect.fnUntraced(function* ({ json, ...scope }) {
    const caller = yield* callerOf(scope);
    const session = yield* sessionOf(caller);
    const was = (yield* currentState).state.sessions.get(session)?.connection?.name ?? null;
    if (was) yield* append({ type: "connection", ...caller, context: null });
    yield* report(json, { connected: null, was, session }, () =>
      was ? `Disconnected from ${oneLine(was)}.` : "That session was not connected.",
    );
  }),
).pipe(
  Command.withDescription("End a session's connection"),
  Command.withExamples([{ command: "cuelog disconnect --session 5b764c6d" }]),
);
