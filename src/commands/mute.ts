import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { append } from "../adapters/log/event-log.ts";
import { currentState } from "../adapters/state.ts";
import { report } from "../adapters/terminal/output.ts";
import { oneLine } from "../adapters/terminal/text.ts";
import { contextName, json, toggle } from "./flags.ts";
import { cardHere, host } from "./scope.ts";

export const mute = Command.make(
  "mute",
  { name: contextName, undo: toggle("undo", "Let it be raised again"), host, json },
  Effect.fnUntraced(function* ({ name, undo, host, json }) {
    const { mutes } = (yield* currentState).state;
    // A mute outlives its context, and can be undone while that is not installed.
    const context = mutes.get(name) ? name : (yield* cardHere(host, name)).name;
    if (Boolean(mutes.get(context)) === undo) yield* append({ type: "mute", context, undo: undo || undefined });
    yield* report(json, { name: context, muted: !undo }, () =>
      undo ? `${oneLine(context)} may be raised again.` : `${oneLine(context)} is muted, until you add --undo.`,
    );
  }),
).pipe(
  Command.withDescription("Never raise a context"),
  Command.withExamples([{ command: "cuelog mute acme:monorepo" }, { command: "cuelog mute acme:monorepo --undo" }]),
);
