import type { Card } from "../events/catalog.ts";

/** An index of some entries, which never changes once built. It lives in memory, or on disk and is read by term. */
export interface Pack {
  /** At most 65,535 entries, numbered from 0. */
  readonly size: number;
  /** For each entry, its length in each field. */
  readonly lengths: Uint32Array;
  /** One row for each entry that has the term: its number, then the term's count in each field. */
  postings(term: string): Uint16Array | undefined;
  card(entry: number): Card;
  /** The entry of each name, or -1 if several have it: one read, for a caller that has hundreds to look up. */
  names(): Readonly<Record<string, number>>;
}

export interface BuiltPack extends Pack {
  terms(): Iterable<string>;
}
