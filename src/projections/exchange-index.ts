// The text index of the exchanges.
import { keyIn, numberOf, ofExchanges, type Posting, postingOf, prefixOf, strengthOf } from "./exchange-numbers.ts";
import { partsOf } from "./exchange-terms.ts";
import type { StateOf, Table } from "./projection.ts";
import { remembering } from "./remember.ts";
import { termsOfChunk } from "./terms.ts";

/** From a place and a chunk of text to its terms' postings in a table: indexing a word is then one lookup. */
const shortcuts = new WeakMap<Table<Posting[]>, (place: string) => (chunk: string) => Posting[][]>();

const shortcutsIn = (table: Table<Posting[]>) => {
  const postingsAt = (key: string) => {
    const postings = table.get(key) ?? [];
    table.set(key, postings);
    return postings;
  };
  const inPlace = (place: string) =>
    remembering(200_000, (chunk) => termsOfChunk(chunk).map((term) => postingsAt(keyIn(place, term))));
  // More than the places in use: with 16 for 20 of them, an index took 100 MB more and nearly twice as long.
  if (!shortcuts.has(table)) shortcuts.set(table, remembering(256, inPlace));
  return shortcuts.get(table)!;
};

/** After each so many of a place's exchanges, their postings leave `terms`, so that a fold holds only a few in memory. */
export const BLOCK = 1 << 15;

/** By term and block, from 1. */
export const olderTerms = ofExchanges<Posting[], { terms: Table<Posting[]> }>((table, { place }, number, { terms }) => {
  if (number === 0 || number % BLOCK !== 0) return;
  for (const key of terms.keys()) {
    const postings = key.startsWith(prefixOf(place)) ? terms.get(key)! : [];
    if (postings.length === 0) continue;
    table.set(`${key} ${number / BLOCK}`, postings.splice(0));
    terms.set(key, postings);
  }
});

/** By term. */
export const terms = ofExchanges<Posting[]>((table, exchange, number) => {
  const postingsOf = shortcutsIn(table)(exchange.place);
  for (const { chunks, weight } of partsOf(exchange)) {
    for (const chunk of chunks) {
      for (const postings of postingsOf(chunk)) {
        const last = postings.length - 1;
        if (last < 0 || numberOf(postings[last]!) !== number) postings.push(postingOf(number, weight));
        else postings[last] = postingOf(number, strengthOf(postings[last]!) + weight);
      }
    }
  }
});

/** How many of a place's exchanges are in `terms`. */
export const indexed = ofExchanges<number>((table, { place }, number) => table.set(keyIn(place, ""), number + 1));

type TextIndex = StateOf<{ olderTerms: typeof olderTerms; terms: typeof terms; indexed: typeof indexed }>;

/** A term's postings among the exchanges that are `indexed`, oldest first. */
export const postingsIn = ({ olderTerms, terms, indexed }: TextIndex, place: string, term: string): Posting[] => {
  const blocks = Math.floor(Math.max(0, (indexed.get(prefixOf(place)) ?? 0) - 1) / BLOCK);
  const older = Array.from(
    { length: blocks },
    (_, block) => olderTerms.get(`${keyIn(place, term)} ${block + 1}`) ?? [],
  );
  return ([] as Posting[]).concat(...older, terms.get(keyIn(place, term)) ?? []);
};
