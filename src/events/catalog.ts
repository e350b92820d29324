import * as Schema from "effect/Schema";
import { digest } from "./digest.ts";
import { event, Name } from "./envelope.ts";

const Texts = Schema.Array(Schema.String);

export const Kind = Schema.Literals(["skill", "agent", "knowledge"]);
export type Kind = typeof Kind.Type;

/** Anything routable, as one host offers it. */
export const Entry = Schema.Struct({
  /** What the host invokes it by. */
  name: Name,
  kind: Kind,
  path: Schema.String,
  /** Where it was found: `user`, `project`, `plugin`, `registry`, ... */
  origin: Schema.String,
  /** How it is loaded: by the host's `tool`, by reading its `file`, or only by the user (`manual`). */
  access: Schema.Literals(["tool", "file", "manual"]),
  description: Schema.String,
  /** Other names that it answers to. */
  aliases: Schema.optional(Texts),
  /** Requests that it is meant for, or keywords. */
  examples: Schema.optional(Texts),
  /** The folder of a knowledge context's documents. */
  documents: Schema.optional(Schema.String),
  /** What is wrong with its front matter. */
  flaws: Schema.optional(
    Schema.Array(Schema.Literals(["no-front-matter", "invalid-yaml", "no-name", "no-description"])),
  ),
  body: Schema.String,
});
export type Entry = typeof Entry.Type;

/** An entry without its text: what is kept at hand to show and load it. */
export type Card = Omit<Entry, "body">;

/** Takes the digest of the body, so that an unchanged file need not be read again. */
export const versionOf = (card: Card, bodyDigest: string): string => digest(JSON.stringify(card) + bodyDigest);

export const ContextEvent = event("context", "One version of one catalog entry, written once.", {
  version: Name,
  entry: Entry,
});

export const CatalogEvent = event("catalog", "A set of context versions that a host offered, written once.", {
  catalog: Name,
  /** The catalog that `add` and `remove` apply to. Without it, `add` is the whole set. */
  base: Schema.optional(Name),
  add: Schema.Array(Name),
  remove: Schema.Array(Name),
});
