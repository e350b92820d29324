import * as Schema from "effect/Schema";
import { Kind } from "./catalog.ts";
import { event, Name, Position } from "./envelope.ts";

const Names = Schema.Array(Name);

export const Outcome = Schema.Literals(["suggest", "connect", "ask", "stay", "silent"]);
export type Outcome = typeof Outcome.Type;

export const PromptEvent = event("prompt", "A person asked this.", {
  /** Redacted, bounded, and without the editor's blocks. */
  text: Schema.String,
  /** How many characters were left out of `text`. */
  cut: Schema.optional(Schema.Natural),
});

export const InjectionEvent = event("injection", "The decision on one prompt, silence included.", {
  /** The id of the prompt event. */
  prompt: Name,
  outcome: Outcome,
  reason: Name,
  suggested: Names,
  /** The knowledge contexts that a question named. */
  asked: Schema.optional(Names),
  /** The session's connection after the decision. */
  connected: Schema.NullOr(Name),
  confidence: Schema.optional(Schema.Finite),
  candidates: Schema.Array(Schema.Struct({ name: Name, score: Schema.Finite })),
  /** The length of the text that the model was given. */
  chars: Schema.optional(Schema.Natural),
  /** What the decision was made from. A degraded hook has none. */
  basis: Schema.optional(Schema.Struct({ ranker: Name, catalog: Name, settings: Name, seen: Position })),
});

export const PickEvent = event("pick", "A context was really loaded.", {
  context: Name,
  by: Schema.Literals(["model", "user"]),
  kind: Schema.optional(Kind),
  /** How: `tool`, `slash`, `get`, ... */
  via: Schema.optional(Name),
  /** What the user typed after a slash command. */
  args: Schema.optional(Schema.String),
  /** A subagent loaded it, so the session itself has not seen it. */
  nested: Schema.optional(Schema.Boolean),
});

export const ConnectionEvent = event("connection", "The session connected, switched or (with null) disconnected.", {
  context: Schema.NullOr(Name),
  by: Schema.Literals(["user", "model", "router"]),
});

export const SessionEvent = event("session", "The host started, resumed, forked, cleared or compacted a session.", {
  source: Name,
});
