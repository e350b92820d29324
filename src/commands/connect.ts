import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { InputError, UsageError } from "../adapters/errors.ts";
import { briefing } from "../adapters/hosts/briefing.ts";
import { append } from "../adapters/log/event-log.ts";
import { readStdin } from "../adapters/stdin.ts";
import { report } from "../adapters/terminal/output.ts";
import { argument, json } from "./flags.ts";
import { type Caller, callerOf, cardHere, host, offerHere, session, sessionOf } from "./scope.ts";

export const connectContext = Effect.fnUntraced(function* (caller: Caller, called: string) {
  const session = yield* sessionOf(caller);
  const { corpus } = yield* offerHere(caller.host);
  const card = corpus.find(called, "knowledge") ?? (yield* cardHere(caller.host, called));
  if (card.kind !== "knowledge") {
    const message = `${card.name} is a ${card.kind === "agent" ? "subagent" : "skill"}, not a knowledge context; \`cuelog get\` prints it`;
    return yield* new InputError({ message });
  }
  yield* append({ type: "connection", ...caller, context: card.name });
  return {
    connected: card.name,
    session,
    path: card.path,
    documents: card.documents,
    text: yield* briefing(card, session),
  };
});

export const connect = Command.make(
  "connect",
  { name: argument("name", "A context's name or alias, or - to read it from stdin"), session, host, json },
  Effect.fnUntraced(function* ({ name, json, ...scope }) {
    // The plugin's slash command sends the name this way, because Claude Code pastes it unquoted into a shell line.
    const called = name === "-" ? (yield* readStdin(1)).trim() : name;
    if (!called) return yield* new UsageError({ message: "name a knowledge context; `cuelog list` shows them" });
    yield* report(json, yield* connectContext(yield* callerOf(scope), called), ({ text }) => text);
  }),
).pipe(
  Command.withDescription("Connect a session to a knowledge context, and print its profile"),
  Command.withExamples([{ command: "cuelog connect payments --session 5b764c6d" }]),
);
