import type { Card, Entry } from "../events/catalog.ts";
import { chunksOf, termsIn, termsOfChunk } from "../projections/terms.ts";
import {
  BODY,
  DESCRIPTION,
  exclusionKey,
  exclusionsOf,
  FIELDS,
  fieldsOf,
  fragmentKey,
  keysOf,
  NAME,
  phraseKey,
  ROW,
} from "./fields.ts";
import type { BuiltPack } from "./pack.ts";

export const MAX_PACK = 0xffff;

/** The growing rows of one term. */
class Postings {
  rows = new Uint16Array(ROW);
  used = 0;

  constructor(readonly term: string) {}

  count(entry: number, field: number): void {
    if (this.used === 0 || this.rows[this.used - ROW] !== entry) {
      if (this.used === this.rows.length) {
        const larger = new Uint16Array(this.used * 2);
        larger.set(this.rows);
        this.rows = larger;
      }
      this.rows[this.used] = entry;
      this.used += ROW;
    }
    this.rows[this.used - ROW + 1 + field]!++;
  }

  /** Whether the entry being built has the term in its name or description. */
  summarises(entry: number): boolean {
    const at = this.used - ROW;
    return this.rows[at] === entry && this.rows[at + 1 + NAME]! + this.rows[at + 1 + DESCRIPTION]! > 0;
  }
}

export const buildPack = (entries: Iterable<Entry>): BuiltPack => {
  const index = new Map<string, Postings>();
  const postingsOf = (term: string): Postings => {
    if (!index.has(term)) index.set(term, new Postings(term));
    return index.get(term)!;
  };
  // Most of a catalog is the same few thousand chunks, so each is split and stemmed once.
  const known = new Map<string, Postings[]>();
  const analyse = (chunk: string): Postings[] => {
    known.set(chunk, termsOfChunk(chunk).map(postingsOf));
    return known.get(chunk)!;
  };

  const cards: Card[] = [];
  const lengths: number[] = [];
  for (const whole of entries) {
    const { body: _, ...card } = whole;
    const entry = cards.push(card) - 1;
    if (entry >= MAX_PACK) throw new RangeError(`an index holds at most ${MAX_PACK} contexts`);
    for (const key of keysOf(whole)) postingsOf(key).count(entry, NAME);

    for (const [field, text] of fieldsOf(whole).entries()) {
      let length = 0;
      let previous: string | undefined;
      for (const chunk of chunksOf(text)) {
        for (const postings of known.get(chunk) ?? analyse(chunk)) {
          postings.count(entry, field);
          length++;
          if (field === BODY) continue;
          if (previous) postingsOf(phraseKey(previous, postings.term)).count(entry, field);
          previous = postings.term;
          const fragment = field === NAME && fragmentKey(previous);
          if (fragment) postingsOf(fragment).count(entry, NAME);
        }
      }
      lengths[entry * FIELDS.length + field] = length;
    }

    for (const term of termsIn(exclusionsOf(whole))) {
      if (!index.get(term)?.summarises(entry)) postingsOf(exclusionKey(term)).count(entry, DESCRIPTION);
    }
  }

  const names: Record<string, number> = Object.create(null);
  for (const [entry, { name }] of cards.entries()) names[name] = name in names ? -1 : entry;

  return {
    names: () => names,
    size: cards.length,
    lengths: Uint32Array.from(lengths),
    postings: (term) => {
      const postings = index.get(term);
      return postings?.rows.subarray(0, postings.used);
    },
    card: (entry) => cards[entry]!,
    terms: () => index.keys(),
  };
};
