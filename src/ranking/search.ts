import type { Card } from "../events/catalog.ts";
import type { Settings } from "../events/settings.ts";
import { type Corpus, compareCards } from "./corpus.ts";
import { FIELDS, HEADINGS } from "./fields.ts";
import { queryOf } from "./query.ts";
import { type Scores, scoreAll } from "./score.ts";
import { countsOf } from "./weigher.ts";

export interface Match {
  readonly entry: number;
  readonly card: Card;
  /** What the words alone give it: the sum of `bm25` and `nameScore`. */
  readonly relevance: number;
  readonly bm25: number;
  readonly nameScore: number;
}

export const matchOf = (corpus: Corpus, { bm25, name }: Scores, entry: number): Match => ({
  entry,
  card: corpus.card(entry),
  relevance: bm25[entry]! + name[entry]!,
  bm25: bm25[entry]!,
  nameScore: name[entry]!,
});

/** The best entries, ties by name. Only their cards are read. */
export const leaders = (corpus: Corpus, scores: Scores, limit: number): Match[] => {
  const { bm25, name } = scores;
  // The highest relevances so far, best first. The last is the floor.
  const top: number[] = new Array(Math.min(limit, bm25.length)).fill(Number.MIN_VALUE);
  const risen: number[] = [];
  let floor = Number.MIN_VALUE;
  for (let entry = 0; entry < bm25.length; entry++) {
    const relevance = bm25[entry]! + name[entry]!;
    if (relevance < floor) continue;
    risen.push(entry);
    let place = top.length - 1;
    for (; place > 0 && top[place - 1]! < relevance; place--) top[place] = top[place - 1]!;
    top[place] = relevance;
    floor = top[top.length - 1]!;
  }
  return risen
    .filter((entry) => bm25[entry]! + name[entry]! >= floor)
    .map((entry) => matchOf(corpus, scores, entry))
    .sort((a, b) => b.relevance - a.relevance || compareCards(a.card, b.card))
    .slice(0, limit);
};

export type MatchedWords = { [Field in (typeof FIELDS)[number] | "learned"]?: string[] };

/** The prompt's words that an entry has, by field, the weightiest first. */
export const matchedWords = ({ terms }: Scores, entry: number): MatchedWords => {
  const matched: MatchedWords = {};
  const add = (field: keyof MatchedWords, word: string) => {
    matched[field] = [...(matched[field] ?? []), word];
  };
  for (const term of terms.filter(({ phrase }) => !phrase).sort((a, b) => b.weight - a.weight)) {
    const counts = countsOf(term, entry);
    for (const [index, field] of FIELDS.entries()) {
      // Headings are part of the body, and are told once.
      if (counts?.[index] && !(field === "body" && counts[HEADINGS])) add(field, term.word);
    }
    if (term.taught.has(entry)) add("learned", term.word);
  }
  return matched;
};

/** Pure relevance: no history, no gate. */
export const search = (corpus: Corpus, settings: Settings, text: string, limit: number) => {
  const scores = scoreAll(corpus, settings, queryOf(text));
  return leaders(corpus, scores, limit).map((match) => ({ ...match, words: matchedWords(scores, match.entry) }));
};
