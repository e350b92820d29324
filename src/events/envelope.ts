import * as Schema from "effect/Schema";

/** The format version. Within one, event types and optional fields may be added; nothing is removed or changed. */
export const FORMAT = 1;

export const Name = Schema.String.check(Schema.isBetweenLength(1, 512));

export const Time = Schema.String.check(
  Schema.isPattern(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?Z$/, {
    expected: "an ISO time in UTC, such as 2026-03-01T09:30:00Z",
  }),
);

/** How much of the log had been read: bytes of each of the two newest segments. Older ones were read whole. */
export const Position = Schema.Record(Schema.String, Schema.Natural);
export type Position = typeof Position.Type;

const envelope = {
  v: Schema.Literal(FORMAT),
  id: Name,
  at: Time,
  session: Schema.optional(Name),
  host: Schema.optional(Name),
  /** A digest of the host's own ids for what happened, so that hearing of it twice records it once. */
  key: Schema.optional(Name),
  /** Read from a transcript: old by `at`, but new by its place in the log. */
  imported: Schema.optional(Schema.Boolean),
};

export const event = <const Type extends string, const Fields extends Schema.Struct.Fields>(
  type: Type,
  description: string,
  fields: Fields,
) => Schema.Struct({ ...envelope, type: Schema.Literal(type), ...fields }).annotate({ title: type, description });
