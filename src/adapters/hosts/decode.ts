// What the hosts' hook protocols have in common.
import * as Schema from "effect/Schema";
import type { Card } from "../../events/catalog.ts";

export const Text = Schema.optional(Schema.NullOr(Schema.String));

/** Throws without quoting the payload, which may hold a secret. */
export const decodePayload = <S extends Schema.Top>(schema: S, json: unknown): S["Type"] => {
  if (Schema.is(schema)(json)) return json;
  throw new Error("a field is missing or has the wrong type");
};

/** The one form of output that reaches the model; text at the top level is silently ignored. */
export const nestedReply = (payload: unknown, additionalContext: string): string => {
  const hookEventName = (payload as { hook_event_name: string }).hook_event_name;
  return JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } });
};

/** What a context is and where, for a model that loads it by reading. */
export const inFile = ({ kind, path }: Card): string =>
  `${kind === "agent" ? "subagent instructions" : kind}, in ${path}`;
