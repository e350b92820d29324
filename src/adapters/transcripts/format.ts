import type { Fields } from "./fields.ts";
import type { TurnBuilder } from "./turn-builder.ts";

/** What a transcript says of itself at its start. */
export interface Head {
  /** For a subagent's transcript, the session that started it. */
  readonly session: string;
  readonly project: string;
  readonly at: string;
  /** Set in a subagent's transcript. `role` is given where only that transcript says which agent it is. */
  readonly subagent?: { readonly id: string; readonly role?: string | undefined } | undefined;
}

/** One host's kind of transcript. */
export interface Format {
  readonly host: string;
  /** The head, if the record is one with which such a transcript can begin. */
  readonly head: (record: Fields, path: string) => Head | undefined;
  /** Returns the function that takes each record in turn, and says whether it was of a known kind. */
  readonly reader: (turns: TurnBuilder, head: Head) => (record: Fields) => boolean;
}
