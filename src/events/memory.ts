import * as Schema from "effect/Schema";
import { event, Name } from "./envelope.ts";

const { optional } = Schema;

export const SelectionEvent = event("selection", "The editor had this code selected.", {
  file: Schema.String,
  start: optional(Schema.Natural),
  end: optional(Schema.Natural),
  symbol: optional(Schema.String),
  /** The id of the prompt that it came with. */
  prompt: optional(Name),
  /** Whether recall fired. */
  recalled: optional(Schema.Boolean),
});

export const ExchangeEvent = event("exchange", "A finished turn, kept for recall.", {
  /** Its repository or, outside git, its folder. */
  place: Schema.String,
  prompt: Schema.String,
  answer: Schema.String,
  files: Schema.Array(Schema.String),
  symbols: Schema.Array(Schema.Struct({ name: Schema.String, file: optional(Schema.String) })),
});
