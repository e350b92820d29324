import type { Settings } from "../events/settings.ts";
import { rarityOf } from "./background.ts";
import type { Corpus } from "./corpus.ts";
import { FIELDS, NAME } from "./fields.ts";
import type { QueryTerm } from "./query.ts";
import { addSaturated, countIn, STEPS, saturated, stepsOf, type Weighed, Weigher } from "./weigher.ts";

/** A shared start of a name token, against a whole one. */
const FRAGMENT = 0.25;

/** For a term, how strongly each entry has learned it, as a count in its description would. */
export type Taught = (term: string) => ReadonlyMap<number, number>;

export interface ScoredTerm extends Readonly<QueryTerm> {
  readonly postings: Weighed["postings"];
  readonly taught: ReadonlyMap<number, number>;
  /** How many entries have it. */
  readonly entries: number;
  readonly weight: number;
}

export interface Scores {
  readonly terms: readonly ScoredTerm[];
  /** By entry; they add up to its relevance. */
  readonly bm25: Float64Array;
  readonly name: Float64Array;
  readonly weigher: Weigher;
}

export const NOTHING_TAUGHT: ReadonlyMap<number, number> = new Map();

const addTo = (sums: Map<number, number>, entry: number, amount: number) =>
  sums.set(entry, (sums.get(entry) ?? 0) + amount);

/** A term's spread with what was learned of it. `lifted` holds each such entry, and its count without and with that. */
const withLessons = (weighed: Weighed, taught: ReadonlyMap<number, number>) => {
  if (weighed.latest?.taught === taught) return weighed.latest;
  const made = { taught, entries: weighed.entries.length, steps: weighed.steps, lifted: [] as number[] };
  taught.forEach((more, entry) => {
    const found = countIn(weighed, entry);
    const own = found ?? 0;
    if (found === undefined) made.entries++;
    made.steps += stepsOf(own + more) - stepsOf(own);
    made.lifted.push(entry, own, own + more);
  });
  weighed.latest = made;
  return made;
};

/** BM25F and the name-token score of every entry. Each entry's sum runs in the query's order, so it is repeatable. */
export const scoreAll = (corpus: Corpus, settings: Settings, query: readonly QueryTerm[], learned?: Taught): Scores => {
  const { "words.k1": k1, "words.nameMix": mix, "words.background": share } = settings;
  const weigher = Weigher.of(corpus, settings);
  const both = new Float64Array(2 * corpus.span);
  const [bm25, name] = [both.subarray(0, corpus.span), both.subarray(corpus.span)];
  const [nameTokens, excluded] = [new Map<number, number>(), new Map<number, number>()];

  const terms = query.map(({ term, word, phrase, background, count, emphasis }): ScoredTerm => {
    const weighed = weigher.weigh(term, phrase);
    const taught = phrase || !learned ? NOTHING_TAUGHT : learned(term);
    const { entries, steps, lifted } = withLessons(weighed, taught);

    // Most phrases are in no entry, and then their weight is of no use.
    const stress =
      phrase && entries === 0 ? 0 : emphasis * (phrase ? settings["words.phrase"] : 1 + Math.log(count) / 2);
    const weight = stress && stress * rarityOf(steps / STEPS, corpus.size) ** (1 - share) * background ** share;
    addSaturated(bm25, weighed, k1, (1 - mix) * weight);
    for (let i = 0; i < lifted.length; i += 3) {
      bm25[lifted[i]!]! += (1 - mix) * weight * (saturated(lifted[i + 2]!, k1) - saturated(lifted[i + 1]!, k1));
    }
    for (const entry of weighed.named) {
      name[entry]! += weight;
      addTo(nameTokens, entry, 1);
    }
    for (const entry of weighed.partlyNamed) {
      name[entry]! += FRAGMENT * weight;
      addTo(nameTokens, entry, FRAGMENT);
    }
    for (const entry of weighed.excluded) addTo(excluded, entry, weight);
    return { term, word, phrase, background, count, emphasis, postings: weighed.postings, taught, entries, weight };
  });

  // An exclusion takes half at most: its clause also holds words that the context is about.
  for (const [entry, weight] of excluded) {
    bm25[entry]! -= Math.min(bm25[entry]! / 2, (1 - mix) * settings["words.exclusion"] * weight);
  }
  // The more of a name is matched, the more each token counts. A fragment alone counts for nothing.
  for (const [entry, tokens] of nameTokens) {
    const covered = Math.min(1, tokens / corpus.lengths[entry * FIELDS.length + NAME]!);
    name[entry]! *= bm25[entry]! > 0 || tokens >= 1 ? mix * (k1 + 1) * covered : 0;
  }
  return { terms, bm25, name, weigher };
};
