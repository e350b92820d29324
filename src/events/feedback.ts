import * as Schema from "effect/Schema";
import { event, Name } from "./envelope.ts";

export const DeclineEvent = event("decline", "The user turned a context down.", { context: Name });

export const MuteEvent = event("mute", "A context is never to be raised or, with `undo`, may be again.", {
  context: Name,
  undo: Schema.optional(Schema.Boolean),
});

export const AliasEvent = event("alias", "A phrase names a context or, with `undo`, no longer does.", {
  context: Name,
  phrase: Name,
  undo: Schema.optional(Schema.Boolean),
});
