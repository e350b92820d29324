import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { onDisk } from "../adapters/errors.ts";
import { readText } from "../adapters/files.ts";
import { append } from "../adapters/log/event-log.ts";
import { report } from "../adapters/terminal/output.ts";
import { inert } from "../adapters/terminal/text.ts";
import { contextName, json } from "./flags.ts";
import { type Caller, callerOf, cardHere, host, session } from "./scope.ts";

export const getContext = Effect.fnUntraced(function* (caller: Caller, called: string) {
  const { name, kind, path, description } = yield* cardHere(caller.host, called);
  const text = yield* onDisk("read", path, () => readText(path));
  yield* append({ type: "pick", ...caller, context: name, kind, via: "get" });
  return { name, kind, path, description, text };
});

export const get = Command.make(
  "get",
  { name: contextName, session, host, json },
  Effect.fnUntraced(function* ({ name, json, ...scope }) {
    yield* report(json, yield* getContext(yield* callerOf(scope), name), ({ text }) => inert(text).trimEnd());
  }),
).pipe(
  Command.withDescription("Print a context, and record that it was picked"),
  Command.withExamples([{ command: "cuelog get sql-review" }]),
);
