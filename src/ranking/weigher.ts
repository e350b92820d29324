// What a term is worth to each entry of a corpus, whatever the prompt.
import type { Settings } from "../events/settings.ts";
import type { Corpus } from "./corpus.ts";
import { BODY, DESCRIPTION, exclusionKey, FIELDS, fragmentKey, NAME, ROW } from "./fields.ts";

export const saturated = (count: number, k1: number): number => (count * (k1 + 1)) / (count + k1);

/** How far an entry has a term, from 0 to 1, given its weighted count: a passing mention hardly makes a word common. */
export const presenceOf = (count: number): number => count / (count + 0.5);

/** Presence is summed in whole steps, so that the order of the entries cannot change the last bit. */
export const STEPS = 1024;
export const stepsOf = (count: number): number => Math.round(STEPS * presenceOf(count));

export interface Weighed {
  readonly postings: ReturnType<Corpus["postings"]>;
  /** The entries that have the term, and its saturated count in each. */
  readonly entries: Uint32Array;
  readonly gains: Float64Array;
  readonly steps: number;
  /** The entries that have it in their name, a name token that only starts like it, or an exclusion of it. */
  readonly named: readonly number[];
  readonly partlyNamed: readonly number[];
  readonly excluded: readonly number[];
}

const ABSENT: Weighed = {
  postings: [],
  entries: new Uint32Array(),
  gains: new Float64Array(),
  steps: 0,
  named: [],
  partlyNamed: [],
  excluded: [],
};

/** A simulation asks for the same terms thousands of times, of a few corpora and weights at once. */
const [KEPT_WEIGHERS, KEPT_TERMS] = [6, 50_000];
const recent: Weigher[] = [];

const KEYS = ["name", "description", "headings", "body", "b", "summaryB", "k1"].map(
  (key) => `words.${key}` as keyof Settings,
);

export class Weigher {
  private readonly known = new Map<string, Weighed>();
  private readonly weights: readonly number[];
  private readonly bases: readonly number[];
  private readonly slopes: readonly number[];

  static of(corpus: Corpus, settings: Settings): Weigher {
    const same = recent.find(
      (one) => one.corpus === corpus && KEYS.every((key) => one.settings[key] === settings[key]),
    );
    if (same) return same;
    if (recent.unshift(new Weigher(corpus, settings)) > KEPT_WEIGHERS) recent.pop();
    return recent[0]!;
  }

  private constructor(
    private readonly corpus: Corpus,
    private readonly settings: Settings,
  ) {
    const discounts = FIELDS.map((_, field) => settings[field <= DESCRIPTION ? "words.summaryB" : "words.b"]);
    this.weights = FIELDS.map((field) => settings[`words.${field}`]);
    this.bases = discounts.map((discount) => 1 - discount);
    this.slopes = corpus.meanLengths.map((mean, field) => discounts[field]! / (mean || 1));
  }

  /** What one occurrence counts for, in one field of one entry. */
  unit(entry: number, field: number): number {
    const length = this.corpus.lengths[entry * FIELDS.length + field]!;
    return this.weights[field]! / (this.bases[field]! + this.slopes[field]! * length);
  }

  /** The weighted count of an entry's occurrences, which stand field by field from `at`. */
  count(entry: number, occurrences: Uint16Array, at = 0): number {
    let count = 0;
    for (let field = 0; field < FIELDS.length; field++) {
      if (occurrences[at + field] !== 0) count += occurrences[at + field]! * this.unit(entry, field);
    }
    return count;
  }

  weigh(term: string, phrase: boolean): Weighed {
    const known = this.known.get(term);
    if (known) return known;
    const { corpus } = this;
    const postings = corpus.postings(term);
    if (phrase && postings.length === 0) return ABSENT;

    const { entries, gains, steps, named } = this.gainsOf(postings);
    const fragment = !phrase && fragmentKey(term);
    const whole = new Set(named);
    const weighed = {
      postings,
      entries,
      gains,
      steps,
      named: phrase ? [] : named,
      partlyNamed: fragment ? corpus.entriesWith(fragment).filter((entry) => !whole.has(entry)) : [],
      excluded: phrase ? [] : corpus.entriesWith(exclusionKey(term)),
    };
    if (this.known.size === KEPT_TERMS) this.known.clear();
    this.known.set(term, weighed);
    return weighed;
  }

  /** The hook runs this on thousands of rows before V8 has optimised it, so it calls nothing for most of them. */
  private gainsOf(postings: Weighed["postings"]) {
    const room = postings.reduce((sum, { rows }) => sum + rows.length / ROW, 0);
    const [entries, gains] = [new Uint32Array(room), new Float64Array(room)];
    const { live, lengths } = this.corpus;
    const [k1, weight, base, slope] = [
      this.settings["words.k1"],
      this.weights[BODY]!,
      this.bases[BODY]!,
      this.slopes[BODY]!,
    ];
    const named: number[] = [];
    let size = 0;
    let steps = 0;
    for (const { rows, first } of postings) {
      for (let at = 0, end = rows.length; at < end; at += 5) {
        const entry = first + rows[at]!;
        if (live[entry] === 0) continue;
        const inBodyAlone = (rows[at + 1]! | rows[at + 2]! | rows[at + 3]!) === 0;
        const count = inBodyAlone
          ? rows[at + 4]! * (weight / (base + slope * lengths[entry * 4 + 3]!))
          : this.count(entry, rows, at + 1);
        entries[size] = entry;
        gains[size++] = (count * (k1 + 1)) / (count + k1);
        steps += (STEPS * (count / (count + 0.5)) + 0.5) | 0;
        if (!inBodyAlone && rows[at + 1 + NAME] !== 0) named.push(entry);
      }
    }
    return { entries: entries.subarray(0, size), gains, steps, named };
  }
}

/** How often an entry has a term, by field. Rows are in the order of their entries. */
export const countsOf = ({ postings }: Pick<Weighed, "postings">, entry: number): Uint16Array | undefined => {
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
