import type { RecentLesson } from "../../projections/history.ts";
import { FULL_LESSON } from "../../projections/learning.ts";
import { termOf } from "../../projections/terms.ts";
import { backgroundRarity } from "../background.ts";
import { compareText } from "../corpus.ts";

/** One shared word finds a context only if about one skill in a hundred, or fewer, has it. */
const TELLING = 4.5;
const WORDS_TOLD = 6;
/** Among this many requests, a word that only one has is chance: `/commit` is typed after anything at all. */
const MANY = 4;

/**
 * Holds the requests that led to a context against the terms of its summary.
 * If most share too little with it, this gives the words that it lacks, the most useful first.
 */
export const lackOf = (terms: ReadonlySet<string>, lessons: readonly RecentLesson[]) => {
  const lacking = new Map<string, { word: string; count: number; sure: boolean }>();
  let missed = 0;
  for (const [, weight, text] of lessons) {
    const asked = new Map<string, string>();
    for (const word of text.split(" ")) asked.set(termOf(word) ?? "", word);
    asked.delete("");
    const shared = [...asked.keys()].filter((term) => terms.has(term));
    if (shared.length > 1 || shared.some((term) => backgroundRarity(term) >= TELLING)) continue;
    missed++;
    for (const [term, word] of asked) {
      if (term === shared[0] || /^\d+$/.test(word)) continue;
      const seen = lacking.get(term) ?? { word, count: 0, sure: false };
      lacking.set(term, {
        word: compareText(word, seen.word) < 0 ? word : seen.word,
        count: seen.count + 1,
        sure: seen.sure || weight === FULL_LESSON,
      });
    }
  }
  if (missed * 2 <= lessons.length) return undefined;
  const words = [...lacking]
    .filter(([, { count, sure }]) => count > 1 || (sure && missed < MANY))
    .map(([term, { word, count }]) => ({ word, worth: count * backgroundRarity(term) }))
    .sort((a, b) => b.worth - a.worth || compareText(a.word, b.word))
    .slice(0, WORDS_TOLD)
    .map(({ word }) => word);
  return words.length > 0 ? { words, missed, requests: lessons.length } : undefined;
};
