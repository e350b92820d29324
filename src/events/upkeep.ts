// What compaction and erasure leave in the log in place of what they take out.
import * as Schema from "effect/Schema";
import { Kind } from "./catalog.ts";
import { digest } from "./digest.ts";
import { event, Name, Position, Time } from "./envelope.ts";

const Names = Schema.Array(Name);
/** Counts by day, in whole UTC days since 1970. */
const Days = Schema.Record(Schema.String.check(Schema.isPattern(/^-?\d{1,7}$/)), Schema.Natural);

export const CheckpointEvent = event("checkpoint", "The segments before this were compacted.", {
  /** How long the last of them were. A decision that saw less of them cannot be made again. */
  ends: Schema.optional(Position),
  /** The keys of the events that were dropped, so that `import` does not bring them back. */
  keys: Schema.optional(Names),
});

export const TotalsEvent = event("totals", "The daily totals of one context's compacted events.", {
  context: Name,
  picks: Schema.optional(Days),
  shown: Schema.optional(Days),
  hits: Schema.optional(Days),
  /** When it was first found, and where last, if the versions that said so were dropped. */
  found: Schema.optional(Schema.Struct({ day: Schema.Int, kind: Kind, path: Schema.String })),
});

export const LessonEvent = event("lesson", "The words of a compacted prompt that led to a choice.", {
  context: Name,
  weight: Schema.Natural,
  words: Schema.Array(Schema.String),
  /** The session in which it was learned, for `forget`. */
  from: Schema.optional(Name),
});

const asked = { id: Name, text: Schema.String };

export const CarryEvent = event("carry", "What a session still remembered where the compacted events end.", {
  shown: Schema.Array(Schema.Struct({ name: Name, idle: Schema.Finite })),
  open: Schema.Array(Schema.Struct({ name: Name, day: Schema.Int })),
  prompt: Schema.optional(
    Schema.Struct({ ...asked, answered: Schema.optional(Schema.Boolean), ended: Schema.optional(Schema.Boolean) }),
  ),
  question: Schema.optional(Schema.Struct({ ...asked, names: Names })),
  asked: Schema.optional(Schema.Array(Schema.String)),
  untold: Schema.optional(Schema.Boolean),
});

export const ErasedEvent = event("erased", "An event that `forget` overwrote. With a session, it was a prompt in it.", {
  was: Schema.optional(Name),
});

export const ForgetEvent = event(
  "forget",
  "An erasure began or, with `finishes`, ended. It never holds what was erased.",
  {
    /** The digest of a session that was erased whole. */
    erasedSession: Schema.optional(Name),
    before: Schema.optional(Time),
    /** The id of the event that began it. */
    finishes: Schema.optional(Name),
    /** The decisions that could be made again before it, and no longer can. */
    unverifiable: Schema.optional(Names),
  },
);

export const sessionDigest = (session: string): string => digest(`session\n${session}`);
