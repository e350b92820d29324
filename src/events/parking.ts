import * as Schema from "effect/Schema";
import { event, Name } from "./envelope.ts";

/** The `origin` of a context that the host lists by name alone, or not at all, and that the router still offers. */
export const PARKED = "parked";

export const ParkEvent = event("park", "A context was taken out of the host's listing or, with `undo`, put back.", {
  context: Name,
  undo: Schema.optional(Schema.Boolean),
  /** By a `switch` in the host's settings, or by a `move` of its file. */
  how: Schema.optional(Schema.Literals(["switch", "move"])),
});
