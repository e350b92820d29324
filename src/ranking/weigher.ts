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
  /** The entries that have the term, in order, and its weighted count in each. */
  readonly entries: Uint32Array;
  readonly counts: Float64Array;
  readonly steps: number;
  /** The entries that have it in their name, a name token that only starts like it, or an exclusion of it. */
  readonly named: readonly number[];
  readonly partlyNamed: readonly number[];
  readonly excluded: readonly number[];
  /** What the scorer last made of it, with some lessons. */
  latest: { taught: unknown; entries: number; steps: number; lifted: readonly number[] } | undefined;
}

const ABSENT: Weighed = {
  postings: [],
  entries: new Uint32Array(),
  counts: new Float64Array(),
  steps: 0,
  named: [],
  partlyNamed: [],
  excluded: [],
  latest: undefined,
};

/** A simulation asks for the same terms thousands of times, of a few corpora and weights at once. */
const [KEPT_WEIGHERS, KEPT_TERMS] = [6, 50_000];
const recent: Weigher[] = [];

const KEYS = ["name", "description", "headings", "body", "b", "summaryB"].map(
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

  weigh(term: string, phrase: boolean): Weighed {
    const known = this.known.get(term);
    if (known) return known;
    const { corpus } = this;
    const postings = corpus.postings(term);
    if (phrase && postings.length === 0) return ABSENT;

    const { entries, counts, steps, named } = this.countsIn(postings);
    const fragment = !phrase && fragmentKey(term);
    const whole = new Set(named);
    const weighed = {
      postings,
      entries,
      counts,
      steps,
      named: phrase ? [] : named,
      partlyNamed: fragment ? corpus.entriesWith(fragment).filter((entry) => !whole.has(entry)) : [],
      excluded: phrase ? [] : corpus.entriesWith(exclusionKey(term)),
      latest: undefined,
    };
    if (this.known.size === KEPT_TERMS) this.known.clear();
    this.known.set(term, weighed);
    return weighed;
  }

  private countsIn(postings: Weighed["postings"]) {
    const room = postings.reduce((sum, { rows }) => sum + rows.length / ROW, 0);
    const sums = { entries: new Uint32Array(room), counts: new Float64Array(room), size: 0, steps: 0 };
    const body = { weight: this.weights[BODY]!, base: this.bases[BODY]!, slope: this.slopes[BODY]! };
    const named: number[] = [];
    for (const { rows, first } of postings) {
      const others = countBodies(sums, rows, first, this.corpus, body);
      for (let i = 0; i < others.length; i += 2) {
        const index = others[i]!;
        const at = others[i + 1]! + 1;
        const entry = sums.entries[index]!;
        for (let field = 0; field < BODY; field++) {
          if (rows[at + field] !== 0) sums.counts[index]! += rows[at + field]! * this.unit(entry, field);
        }
        sums.steps += stepsOf(sums.counts[index]!);
        if (rows[at + NAME] !== 0) named.push(entry);
      }
    }
    const { entries, counts, size, steps } = sums;
    return { entries: entries.subarray(0, size), counts, steps, named };
  }
}

// The hook runs the next loops over thousands of rows, mostly before V8 has optimised them, and its exit waits for V8 to
// finish that. So they are small, and spell out `ROW`, `unit`, `stepsOf` and `saturated`.

/** Adds each live row with its body's count. Returns the place and the row of each that has more, and so no steps yet. */
const countBodies = (
  sums: { entries: Uint32Array; counts: Float64Array; size: number; steps: number },
  rows: Uint16Array,
  first: number,
  { live, lengths }: Corpus,
  { weight, base, slope }: { weight: number; base: number; slope: number },
): number[] => {
  const { entries, counts } = sums;
  const others: number[] = [];
  let { size, steps } = sums;
  for (let at = 0, end = rows.length; at < end; at += 5) {
    const entry = first + rows[at]!;
    if (live[entry] === 0) continue;
    const count = (rows[at + 4]! * weight) / (base + slope * lengths[entry * 4 + 3]! || 1);
    if ((rows[at + 1]! | rows[at + 2]! | rows[at + 3]!) !== 0) others.push(size, at);
    else steps += ((1024 * count) / (count + 0.5) + 0.5) | 0;
    entries[size] = entry;
    counts[size++] = count;
  }
  Object.assign(sums, { size, steps });
  return others;
};

/** Adds each count, `saturated` and scaled, to its entry's score. */
export const addSaturated = (scores: Float64Array, { entries, counts }: Weighed, k1: number, scale: number): void => {
  const most = scale * (k1 + 1);
  for (let i = 0, end = entries.length; i < end; i++) scores[entries[i]!]! += (most * counts[i]!) / (counts[i]! + k1);
};

/** An entry's weighted count of a term, if it has the term. */
export const countIn = ({ entries, counts }: Weighed, entry: number): number | undefined => {
  let low = 0;
  for (let high = entries.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (entries[middle]! < entry) low = middle + 1;
    else high = middle;
  }
  return entries[low] === entry ? counts[low] : undefined;
};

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
