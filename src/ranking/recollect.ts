// Looks up the exchanges of one place: by symbol, by file or by words.
import { DAY, dayOf } from "../events/time.ts";
import { postingsIn } from "../projections/exchange-index.ts";
import {
  type Exchange,
  keyIn,
  type Ledger,
  minuteOf,
  numberOf,
  type Posting,
  postingOf,
  strengthOf,
} from "../projections/exchange-numbers.ts";
import { mayGiveOneOf, termCounts } from "../projections/exchange-terms.ts";
import { baseName, dotted, filesOf, type Memory } from "../projections/exchanges.ts";
import { Matches } from "./matches.ts";

export interface Scope {
  readonly place: string;
  readonly now: number;
  /** The window, in whole days, today included. */
  readonly days: number;
  /** Leaves out what happened later. */
  readonly until?: number | undefined;
  /** Leaves out all but the first so many of the window, to see it as an earlier reader did. */
  readonly among?: number | undefined;
}

/** By strength: named, selected, edited. The steps are wider than age can make up, so an edit leads a mention. */
const WEIGHTS = [0, 0.2, 0.45, 1];
/** An old exchange loses up to this share of its score, half of it in `HALF_LIFE_DAYS`. */
const FADING = 0.3;
const HALF_LIFE_DAYS = 90;
/** The usual constants of BM25. */
const K1 = 1.2;
const B = 0.75;

/** A name that is unlikely to mean two things in one repository: `retryPayment` or `Cart.total`, but not `total`. */
export const isDistinctive = (name: string): boolean => /[a-z\d][A-Z]|[A-Z]{2}[a-z]|[^\W_][_.]\w/.test(name);

const MINUTES_A_DAY = minuteOf(DAY);

const startOf = ({ now, days }: Scope): number => (dayOf(now) - days + 1) * DAY;

export const isInScope = (scope: Scope, time: number): boolean =>
  time >= startOf(scope) && time <= (scope.until ?? time);

export class Recollection {
  /** How many exchanges are in scope. */
  readonly among: number;
  private readonly ledger: Ledger;
  private readonly inScope: Uint8Array;
  private readonly meanSize: number;

  constructor(
    private readonly memory: Memory,
    private readonly scope: Scope,
  ) {
    const { place, among = Number.POSITIVE_INFINITY, until = Number.POSITIVE_INFINITY } = scope;
    this.ledger = memory.ledgers.get(keyIn(place, "")) ?? { minutes: [], sizes: [] };
    const { minutes, sizes } = this.ledger;
    const [first, last] = [minuteOf(startOf(scope)), minuteOf(until)];
    const inScope = new Uint8Array(minutes.length);
    let [count, total] = [0, 0];
    for (let number = 0; number < minutes.length && count < among; number++) {
      const minute = minutes[number]!;
      if (minute < first || minute > last || (minute === last && Date.parse(this.exchange(number).at) > until))
        continue;
      inScope[number] = 1;
      count++;
      total += sizes[number]!;
    }
    this.inScope = inScope;
    this.among = count;
    this.meanSize = Math.max(1, total / Math.max(1, this.among));
  }

  exchange(number: number): Exchange {
    return this.memory.exchanges.get(keyIn(this.scope.place, number))!;
  }

  /** `total` finds `Cart.total`, and `Cart` its members. Letter case matters only if it then finds something. */
  bySymbol(typed: string, isFile?: (file: string) => boolean): Matches {
    const name = dotted(typed);
    const last = name.split(".").at(-1)!;
    const labels = Object.entries(this.memory.symbols.get(keyIn(this.scope.place, last.toLowerCase())) ?? {});
    const search = (cased: (text: string) => string) => {
      const matches = new Matches(this.inScope.length);
      for (const [label, postings] of labels) {
        const [known, file] = label.split("\n") as [string, string];
        const isIt = cased(`.${known}.`).includes(cased(`.${name}.`));
        if (file) {
          if (isIt && (!isFile || isFile(file))) this.add(matches, postings);
        } else if (isIt || cased(`.${name}`).endsWith(cased(`.${known}`))) {
          // It was only spoken of. A common name means this symbol only if the same turn dealt with its file.
          const isSure = isDistinctive(isIt ? name : known) || (isIt && !isFile);
          const touched = (posting: Posting) => isFile && filesOf(this.exchange(numberOf(posting))).some(isFile);
          this.add(matches, isSure ? postings : postings.filter(touched));
        }
      }
      return matches;
    };
    const exact = search((text) => text);
    return exact.size > 0 ? exact : search((text) => text.toLowerCase());
  }

  byFile(path: string, isFile = (file: string) => file === path): Matches {
    const matches = new Matches(this.inScope.length);
    for (const [label, postings] of Object.entries(
      this.memory.files.get(keyIn(this.scope.place, baseName(path))) ?? {},
    )) {
      if (isFile(label.slice(1))) this.add(matches, postings);
    }
    return matches;
  }

  /** BM25 over the exchanges in scope that hold at least `least` of the terms. */
  byTerms(terms: readonly string[], least = 1): Matches {
    const { inScope, meanSize, ledger } = this;
    const { sizes } = ledger;
    const scores = new Float64Array(sizes.length);
    const held = new Uint16Array(sizes.length);
    const matches = new Matches(sizes.length);
    const enough = Math.max(1, least);
    for (const postings of this.postingsOf(terms)) {
      let holding = 0;
      for (let i = 0; i < postings.length; i++) holding += inScope[numberOf(postings[i]!)]!;
      const rarity = Math.log(1 + (this.among - holding + 0.5) / (holding + 0.5));
      for (let i = 0; i < postings.length; i++) {
        const number = numberOf(postings[i]!);
        if (!inScope[number]) continue;
        const count = strengthOf(postings[i]!);
        scores[number]! += (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * sizes[number]!) / meanSize));
        if (++held[number]! >= enough) matches.raise(number, scores[number]!);
      }
    }
    return matches;
  }

  /** The same matches, with those that best fit the terms counting up to three times as much. */
  favouring(matches: Matches, terms: readonly string[]): Matches {
    if (matches.size < 2 || terms.length === 0) return matches;
    const fits = this.byTerms(terms).relevance;
    const best = matches.numbers.reduce((most, number) => Math.max(most, fits[number]!), Number.MIN_VALUE);
    for (const number of matches.numbers) matches.relevance[number]! *= 1 + (2 * fits[number]!) / best;
    return matches;
  }

  /** The best few, by relevance and age; of equals, the newest. */
  best(matches: Matches, limit: number): Exchange[] {
    const { minutes } = this.ledger;
    const today = dayOf(this.scope.now);
    let rows: { number: number; score: number }[] = [];
    let floor = 0;
    const trim = () =>
      rows
        .sort((a, b) => b.score - a.score || minutes[b.number]! - minutes[a.number]! || b.number - a.number)
        .slice(0, limit);
    // The newest come first, which raises the floor soonest.
    for (let i = matches.size - 1; i >= 0; i--) {
      const number = matches.numbers[i]!;
      const relevance = matches.relevance[number]!;
      if (relevance < floor) continue;
      const age = Math.max(0, today - Math.floor(minutes[number]! / MINUTES_A_DAY));
      const score = relevance * (1 - FADING + FADING * 0.5 ** (age / HALF_LIFE_DAYS));
      if (score < floor || rows.push({ number, score }) < 2 * limit + 64) continue;
      rows = trim();
      floor = rows.at(-1)!.score;
    }
    return trim().map(({ number }) => this.exchange(number));
  }

  private add(matches: Matches, postings: readonly Posting[]): void {
    for (const posting of postings) {
      const number = numberOf(posting);
      if (this.inScope[number]) matches.raise(number, WEIGHTS[strengthOf(posting)]!);
    }
  }

  private postingsOf(terms: readonly string[]): Posting[][] {
    const { place } = this.scope;
    const lists = terms.map((term) => postingsIn(this.memory, place, term));
    const mayGive = mayGiveOneOf(terms);
    const indexed = this.memory.indexed.get(keyIn(place, "")) ?? 0;
    for (let number = indexed; terms.length > 0 && number < this.inScope.length; number++) {
      if (!this.inScope[number]) continue;
      const counts = termCounts(this.exchange(number), mayGive);
      for (const [index, term] of terms.entries()) {
        if (counts.has(term)) lists[index]!.push(postingOf(number, counts.get(term)!));
      }
    }
    return lists;
  }
}
