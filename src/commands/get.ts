import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { onDisk } from "../adapters/errors.ts";
import { readText } from "../adapters/files.ts";
import { append } from "../adapters/log/event-log.ts";
import { report } from "../adapters/terminal/output.ts";
import { inert } from "../adapters/terminal/text.ts";
import { argument, json } from "./flags.ts";
import { type Caller, callerOf, cardNamed, host, offerHere, session } from "./scope.ts";

export const getContext = Effect.fnUntraced(function* (caller: Caller, called: string) {
  const { corpus } = yield* offerHere(caller.host);
  const { name, kind, path, description } = yield* cardNamed(corpus, called);
  const text = yield* onDisk("read", path, () => readText(path));
  yield* append({ type: "pick", ...caller, context: name, kind, via: "get" });
  return { name, kind, path, description, text };
});

export const get = Command.make(
  "get",
  { name: argument("name", "A context's name or alias"), session, host, json },
  Effect.fnUntraced(function* ({ name, json, ...scope }) {
    yield* report(json, yield* getContext(yield* callerOf(scope), name), ({ text }) => inert(text).trimEnd());
  }),
).pipe(
  Command.withDescription("Print a context, and record that it was picked"),
  Command.withExamples([{ command: "cuelog get sql-review" }]),
);
