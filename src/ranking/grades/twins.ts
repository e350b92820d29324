/** The cosine from which two summaries are near-duplicates. docs/grades.md says what it finds in public skills. */
const NEAR = 0.6;
/** A text is compared through this many of its rarest shared terms, with this many holders of each on either side. */
const [PROBES, REACH] = [8, 24];
/** The most likely partners that are compared in full. */
const COMPARED = 8;
/** Texts taken to exist beside the catalog, so that a term in both of two texts does not pass for a common one. */
const UNSEEN = 20;

export type Twin = readonly [index: number, similarity: number];

/**
 * For each set of terms, the others that are nearly the same, the closest first. A term weighs by its rarity, so shared
 * boilerplate counts for little. The work for one text is bounded, whatever the number of texts.
 */
export const twinsOf = (texts: readonly ReadonlySet<string>[]): Twin[][] => {
  const index = new Map<string, Term>();
  const rows = texts.map((terms, text) =>
    [...terms].map((spelling) => {
      const term = index.get(spelling) ?? { holders: [], weight: 0, marked: -1 };
      index.set(spelling, term);
      return { term, place: term.holders.push(text) - 1 };
    }),
  );
  for (const term of index.values()) term.weight = Math.log(1 + (texts.length + UNSEEN) / term.holders.length) ** 2;
  const norms = rows.map((row) => Math.sqrt(row.reduce((sum, { term }) => sum + term.weight, 0)));
  const votes = new Float64Array(texts.length);

  return rows.map((row, text) => {
    const met: number[] = [];
    const shared = row.filter(({ term }) => term.holders.length > 1).sort((a, b) => b.term.weight - a.term.weight);
    for (const { term, place } of shared.slice(0, PROBES)) {
      for (const other of term.holders.slice(Math.max(0, place - REACH), place + REACH + 1)) {
        if (other === text) continue;
        if (votes[other] === 0) met.push(other);
        votes[other]! += term.weight / norms[other]!;
      }
    }
    const likely = met.sort((a, b) => votes[b]! - votes[a]!).slice(0, COMPARED);
    for (const other of met) votes[other] = 0;

    for (const { term } of shared) term.marked = text;
    const overlap = (other: number) =>
      rows[other]!.reduce((sum, { term }) => (term.marked === text ? sum + term.weight : sum), 0);
    return likely
      .map((other): Twin => [other, Math.round((100 * overlap(other)) / norms[text]! / norms[other]!) / 100])
      .filter(([, similarity]) => similarity >= NEAR)
      .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  });
};

interface Term {
  readonly holders: number[];
  weight: number;
  /** The latest text that was found to have it. */
  marked: number;
}
