import type { Settings } from "../events/settings.ts";
import { rarityOf } from "./background.ts";
import type { Corpus } from "./corpus.ts";
import { DESCRIPTION, exclusionKey, FIELDS, fragmentKey, NAME, ROW } from "./fields.ts";
import type { QueryTerm } from "./query.ts";

/** A shared start of a name token, against a whole one. */
const FRAGMENT = 0.25;
const STEPS = 1024;

/** For a term, how strongly each entry has learned it, as a count in its description would. */
export type Taught = (term: string) => ReadonlyMap<number, number>;

export interface ScoredTerm extends QueryTerm {
  readonly postings: ReturnType<Corpus["postings"]>;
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
  /** By entry and field, what one occurrence counts for. */
  readonly unit: (entry: number, field: number) => number;
}

const NOTHING: ReadonlyMap<number, number> = new Map();

export const saturated = (count: number, k1: number): number => (count * (k1 + 1)) / (count + k1);

/** How far an entry has a term, from 0 to 1, given its weighted count: a passing mention hardly makes a word common. */
export const presenceOf = (count: number): number => count / (count + 0.5);

/** BM25F and the name-token score of every entry. Each entry's sum runs in the query's order, so it is repeatable. */
export const scoreAll = (corpus: Corpus, settings: Settings, query: readonly QueryTerm[], learned?: Taught): Scores => {
  const { live, lengths, span } = corpus;
  const { "words.k1": k1, "words.nameMix": mix, "words.background": share } = settings;
  const weights = FIELDS.map((field) => settings[`words.${field}`]);
  const discounts = FIELDS.map((_, field) => settings[field <= DESCRIPTION ? "words.summaryB" : "words.b"]);
  const slopes = corpus.meanLengths.map((mean, field) => discounts[field]! / (mean || 1));
  const unit = (entry: number, field: number) =>
    weights[field]! / (1 - discounts[field]! + slopes[field]! * lengths[entry * FIELDS.length + field]!);

  const bm25 = new Float64Array(span);
  const name = new Float64Array(span);
  const nameTokens = new Float64Array(span);
  const excluded = new Float64Array(span);
  const counts = new Float64Array(span);
  const touched = new Uint32Array(span);
  const inName = new Uint32Array(span);

  const terms = query.map((queried, index): ScoredTerm => {
    const postings = corpus.postings(queried.term);
    const taught = queried.phrase || !learned ? NOTHING : learned(queried.term);
    const named: number[] = [];
    let entries = 0;
    for (const { rows, first } of postings) {
      for (let at = 0; at < rows.length; at += ROW) {
        const entry = first + rows[at]!;
        if (live[entry] === 0) continue;
        // Never quite zero, so that a field without weight still marks the entry as touched.
        let count = Number.MIN_VALUE;
        for (let field = 0; field < FIELDS.length; field++) {
          if (rows[at + 1 + field] !== 0) count += rows[at + 1 + field]! * unit(entry, field);
        }
        counts[entry] = count;
        touched[entries++] = entry;
        if (rows[at + 1 + NAME] !== 0) named.push(entry);
      }
    }
    for (const [entry, count] of taught) {
      if (counts[entry] === 0) touched[entries++] = entry;
      counts[entry]! += count;
    }

    // Summed in whole steps, so that the order of the entries cannot change the last bit.
    let steps = 0;
    for (let i = 0; i < entries; i++) steps += Math.round(STEPS * presenceOf(counts[touched[i]!]!));
    const stress = queried.emphasis * (queried.phrase ? settings["words.phrase"] : 1 + Math.log(queried.count) / 2);
    const weight = stress * rarityOf(steps / STEPS, corpus.size) ** (1 - share) * queried.background ** share;
    for (let i = 0; i < entries; i++) {
      const entry = touched[i]!;
      if (counts[entry]! > Number.MIN_VALUE) bm25[entry]! += (1 - mix) * weight * saturated(counts[entry]!, k1);
      counts[entry] = 0;
    }

    if (!queried.phrase) {
      const addName = (entry: number, part: number) => {
        name[entry]! += part * weight;
        nameTokens[entry]! += part;
        inName[entry] = index + 1;
      };
      for (const entry of named) addName(entry, 1);
      const fragment = fragmentKey(queried.term);
      for (const entry of fragment ? corpus.entriesWith(fragment) : []) {
        if (inName[entry] !== index + 1) addName(entry, FRAGMENT);
      }
      for (const entry of corpus.entriesWith(exclusionKey(queried.term))) excluded[entry]! += weight;
    }
    return { ...queried, postings, taught, entries, weight };
  });

  for (let entry = 0; entry < span; entry++) {
    // An exclusion takes half at most: its clause also holds words that the context is about.
    bm25[entry]! -= Math.min(bm25[entry]! / 2, (1 - mix) * settings["words.exclusion"] * excluded[entry]!);
    if (name[entry] === 0) continue;
    // The more of a name is matched, the more each token counts. A fragment alone counts for nothing.
    const covered = Math.min(1, nameTokens[entry]! / lengths[entry * FIELDS.length + NAME]!);
    name[entry]! *= bm25[entry]! > 0 || nameTokens[entry]! >= 1 ? mix * (k1 + 1) * covered : 0;
  }
  return { terms, bm25, name, unit };
};

/** How often an entry has a term, by field. Rows are in the order of their entries. */
export const countsOf = ({ postings }: ScoredTerm, entry: number): Uint16Array | undefined => {
  for (const { rows, first } of postings) {
    for (let low = 0, high = rows.length / ROW - 1; low <= high; ) {
      const middle = (low + high) >> 1;
      const found = first + rows[middle * ROW]!;
      if (found === entry) return rows.subarray(middle * ROW + 1, (middle + 1) * ROW);
      if (found < entry) low = middle + 1;
      else high = middle - 1;
    }
  }
  return undefined;
};
