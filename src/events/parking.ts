import * as Schema from "effect/Schema";
import { event, Name } from "./envelope.ts";

export const ParkEvent = event("park", "A context was taken out of the host's listing or, with `undo`, put back.", {
  context: Name,
  undo: Schema.optional(Schema.Boolean),
});
