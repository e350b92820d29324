import type { Card, Kind } from "../../events/catalog.ts";

/** What an editor said was selected. Lines count from 1. */
export interface Selection {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** One hook call, in no host's terms. Its texts are raw: the hook redacts and bounds them. */
export type Signal = {
  readonly session: string;
  /** The folder whose project skills the host offers. */
  readonly project: string;
} & (
  | { readonly type: "start"; readonly source: string }
  | { readonly type: "prompt"; readonly text: string; readonly turn?: string; readonly selection?: Selection }
  | {
      readonly type: "pick";
      /** As it was called, which may be an alias. */
      readonly name: string;
      readonly kind: Kind;
      readonly by: "model" | "user";
      readonly via: string;
      /** The host's own id of this call. */
      readonly call?: string;
      /** The host has no ids, so a later pick with the same `call` is a new one. */
      readonly recurs?: boolean;
      /** The host runs a typed command as this same tool call, so between two turns it is the user's. */
      readonly maybeTyped?: boolean;
      /** It only looks like a pick, and is one if the name is on offer. */
      readonly tentative?: boolean;
      /** The file that was read, if that is how it was loaded. */
      readonly file?: string;
      readonly args?: string;
      readonly nested?: boolean;
    }
  | { readonly type: "stop"; readonly turn?: string; readonly transcript?: string; readonly answer?: string }
);

/** The part of a host that runs inside the hook. Its catalog and its installer are kept apart, out of that bundle. */
export interface Host {
  readonly name: string;
  /** Whether a payload is plainly this host's, for a hook that was not told. */
  readonly sent?: (payload: Readonly<Record<string, unknown>>) => boolean;
  /** What a payload means, in order; nothing if it is none of our business. Throws if it is malformed. */
  readonly read: (payload: unknown, env: Readonly<Record<string, string | undefined>>) => readonly Signal[];
  /** What to print so that `text` reaches the model, in answer to this payload. */
  readonly reply: (payload: unknown, text: string) => string;
  /** How the model loads a context, as a short phrase. `get` is the command that prints it and counts the pick. */
  readonly howToLoad: (card: Card, get: string) => string;
}
