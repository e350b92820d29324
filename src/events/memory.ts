import * as Schema from "effect/Schema";
import { event, Name } from "./envelope.ts";

const Texts = Schema.Array(Schema.String);

/** What a request wants of the selected code: its `past`, to `rework` it, or `neither`. */
export const Intent = Schema.Literals(["past", "rework", "neither"]);
export type Intent = typeof Intent.Type;

/** Why a file gave no symbols. With `language` and `parser` the file stands in for them. */
export const Unparsed = Schema.Literals(["language", "parser", "missing", "huge", "binary"]);
export type Unparsed = typeof Unparsed.Type;

export const SelectionEvent = event("selection", "The editor had this code selected.", {
  /** As the editor named it. */
  file: Schema.String,
  start: Schema.optional(Schema.Natural),
  end: Schema.optional(Schema.Natural),
  /** The one symbol that it stands for: `named`, or else the only one of `within`. */
  symbol: Schema.optional(Schema.String),
  /** The selected text, if it is just a symbol's name. */
  named: Schema.optional(Schema.String),
  /** The symbols in which the selected lines lie. */
  within: Schema.optional(Texts),
  unparsed: Schema.optional(Unparsed),
  /** Its repository or, outside git, its folder; and the file's path in that. */
  place: Schema.optional(Schema.String),
  path: Schema.optional(Schema.String),
  /** The id of the prompt that it came with, and that prompt's key. */
  prompt: Schema.optional(Name),
  asked: Schema.optional(Name),
  /** The version of the trigger's rules, what they made of the prompt, and the rule that said so. */
  rules: Schema.optional(Name),
  intent: Schema.optional(Intent),
  cue: Schema.optional(Name),
  /** Whether recall fired. */
  recalled: Schema.optional(Schema.Boolean),
  /** If it reached the transcript only, the agent ran `recall` itself (`by-agent`) or did not (`unseen`). */
  reason: Schema.optional(
    Schema.Literals(["found", "nothing-found", "already-shown", "not-asked", "unseen", "by-agent", "degraded"]),
  ),
  /** The kind of lookup that found something, and the ids of the exchanges that the model was given. */
  by: Schema.optional(Schema.Literals(["symbol", "file", "words"])),
  exchanges: Schema.optional(Schema.Array(Name)),
  /** What was searched: the window, the exchanges in it, and how many the session already had. */
  basis: Schema.optional(Schema.Struct({ days: Schema.Natural, among: Schema.Natural, known: Schema.Natural })),
});

export const How = Schema.Literals(["edited", "selected", "named"]);
export type How = typeof How.Type;

export const ExchangeEvent = event("exchange", "A finished turn, kept for recall.", {
  /** Its repository or, outside git, its folder. Files inside that are relative to it. */
  place: Schema.String,
  /** The key of its prompt or, if that has none, its id. */
  asked: Schema.optional(Name),
  prompt: Schema.String,
  answer: Schema.String,
  files: Texts,
  symbols: Schema.Array(
    Schema.Struct({ name: Schema.String, file: Schema.optional(Schema.String), how: Schema.optional(How) }),
  ),
});
