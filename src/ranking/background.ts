import table from "./background.json";

/**
 * How rare a term is among skills at large, from 0 (in all) to about 6 (in none). A small catalog cannot tell that
 * "file" says less than "kubernetes". The table is one string of ` term:count` pairs, which costs nothing to load.
 */
export const backgroundRarity = (term: string): number => {
  let rarity = known.get(term);
  if (rarity === undefined) {
    const at = table.counts.indexOf(` ${term}:`);
    const start = at + term.length + 2;
    const count = at < 0 ? 1 : Number.parseInt(table.counts.slice(start, start + 5), 10);
    rarity = rarityOf(count, table.documents);
    known.set(term, rarity);
  }
  return rarity;
};

const known = new Map<string, number>();

/** BM25's inverse document frequency. */
export const rarityOf = (count: number, documents: number): number =>
  Math.log(1 + (documents - count + 0.5) / (count + 0.5));

/** The rarity of a term that the table lacks. */
export const RAREST = rarityOf(1, table.documents);
