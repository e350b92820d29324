import table from "./background.json";

/**
 * How rare a term is among skills at large, from 0 (in all) to about 6 (in none). A small catalog cannot tell that
 * "file" says less than "kubernetes". The table is one string of ` term:count` pairs, which costs nothing to load.
 */
export const backgroundRarity = (term: string): number => {
  if (++searches > SEARCHES) {
    parsed ??= new Map([...table.counts.matchAll(/ (\S+):(\d+)/g)].map(([, one, count]) => [one!, rarityIn(count!)]));
    return parsed.get(term) ?? RAREST;
  }
  const at = table.counts.indexOf(` ${term}:`);
  const start = at + term.length + 2;
  return at < 0 ? RAREST : rarityIn(table.counts.slice(start, start + 5));
};

/** After this many searches of the string, parsing it is the cheaper. */
const SEARCHES = 500;
let searches = 0;
let parsed: Map<string, number> | undefined;

const rarityIn = (count: string): number => rarityOf(Number.parseInt(count, 10), table.documents);

/** BM25's inverse document frequency. */
export const rarityOf = (count: number, documents: number): number =>
  Math.log(1 + (documents - count + 0.5) / (count + 0.5));

/** The rarity of a term that the table lacks. */
export const RAREST = rarityOf(1, table.documents);
