import * as Schema from "effect/Schema";
import { event, Name } from "./envelope.ts";

export const ListingEvent = event("listing", "The skills that a host listed to its model at the start of a session.", {
  described: Schema.Array(Name),
  /** Listed by name alone, because the listing was over its budget. */
  bare: Schema.Array(Name),
});
