// A host's transcript, in no host's terms. Texts are raw: whoever makes events of them redacts and bounds them.
import type { Kind } from "../../events/catalog.ts";
import type { Selection } from "../hosts/host.ts";

export interface TurnPick {
  readonly at: string;
  /** As it was called, which may be an alias. */
  readonly name: string;
  readonly kind: Kind;
  readonly by: "model" | "user";
  readonly via: string;
  /** The id that the hook's payload gives the same call. */
  readonly call: string | undefined;
  readonly args?: string | undefined;
  readonly nested?: boolean | undefined;
  /** The transcript does not say that it loaded, so it counts only if the catalog has the name. */
  readonly unconfirmed?: boolean | undefined;
}

/** One change to a file. */
export interface Edit {
  /** Absolute. */
  readonly file: string;
  /** The whole file before the change, where the transcript has it. */
  readonly original?: string | undefined;
  /** The text that was replaced; absent if the whole file was written. */
  readonly removed?: string | undefined;
  readonly added: string;
}

/** From one thing that a person typed to the next. */
export interface Turn {
  readonly host: string;
  readonly session: string;
  /** The working folder. */
  readonly project: string;
  /** The id that the hook's payload gives this turn, or what stands in for it where the host has none. */
  readonly id: string;
  readonly at: string;
  /** The person's words, without the editor's blocks. */
  readonly text: string;
  /** It is a slash command, which is not routed. */
  readonly command: boolean;
  readonly selection?: Selection | undefined;
  /** The model itself ran `recall`. */
  readonly recalled?: boolean | undefined;
  readonly picks: readonly TurnPick[];
  readonly edits: readonly Edit[];
  /** The model's last words; empty while it has said none. */
  readonly answer: string;
  /** The id of the record that began it, which a fork keeps even where it changes `id`. */
  readonly record?: string | undefined;
  /** Nobody typed it: it is a subagent's work, or its start is not in the transcript. */
  readonly unprompted?: boolean | undefined;
  /** The transcript ends while the model is still at work. */
  readonly unfinished?: boolean | undefined;
}
