import type { Settings } from "../events/settings.ts";
import { ALL_ALIASES } from "../projections/feedback.ts";
import { ECHO, FULL_LESSON, type LearnedRow } from "../projections/learning.ts";
import type { State } from "../projections/routing.ts";
import { termOf, words } from "../projections/terms.ts";
import type { Corpus } from "./corpus.ts";
import { NOTHING_TAUGHT, type Taught } from "./score.ts";

/** How slowly repeats of a lesson add up, so that a much used context does not collect every word. */
const REPEATS = 0.3;
/** Lessons taken to have gone elsewhere, so that one pick is not the whole truth about a word. */
const DOUBT = 4 * FULL_LESSON;

type Counts = ReadonlyMap<number, number>;

/** A term's rows are replaced, never changed, so what was made of them holds. */
const known = new WeakMap<readonly LearnedRow[], { first: number; corpus: Corpus; scale: number; counts: Counts }>();

const add = (counts: Map<number, number>, entry: number | undefined, count: number): void => {
  if (entry !== undefined) counts.set(entry, (counts.get(entry) ?? 0) + count);
};

/** A word counts by the share of its lessons that went to a context, so that habits of speech teach little. */
const countsIn = (rows: readonly LearnedRow[], lastStale: number, corpus: Corpus, scale: number): Counts => {
  const first = rows.findIndex((row) => row[0] > lastStale);
  if (first < 0) return NOTHING_TAUGHT;
  const made = known.get(rows);
  if (made?.first === first && made.corpus === corpus && made.scale === scale) return made.counts;

  const counts = new Map<number, number>();
  let total = 0;
  for (let at = first; at < rows.length; at++) {
    const row = rows[at]!;
    add(counts, corpus.entryNamed(row[1]), row[2]);
    total += row[2];
  }
  counts.forEach((weight, entry) => {
    // One faint lesson is chance, and with a few rare words it would open the gate.
    if (weight <= ECHO) counts.delete(entry);
    else counts.set(entry, scale * (weight / FULL_LESSON) ** REPEATS * Math.sqrt(weight / (total + DOUBT)));
  });
  known.set(rows, { first, corpus, scale, counts });
  return counts;
};

/** The user's own words for each context: those learned inside the window, and one-word aliases. */
export const taughtBy = (state: State, corpus: Corpus, settings: Settings, today: number): Taught => {
  const aliases = (state.aliases.get(ALL_ALIASES) ?? []).flatMap(({ context, phrase }) => {
    const [word, second] = words(phrase.toLowerCase());
    return word && !second ? { context, term: termOf(word) } : [];
  });

  const lastStale = today - settings["windows.learnDays"];
  return (term) => {
    const rows = settings["learn.weight"] > 0 ? state.learned.get(term) : undefined;
    const learned = rows ? countsIn(rows, lastStale, corpus, settings["learn.weight"]) : NOTHING_TAUGHT;
    const called = aliases.filter((alias) => alias.term === term);
    if (called.length === 0) return learned;
    const counts = new Map(learned);
    for (const { context } of called) add(counts, corpus.entryNamed(context), settings["words.name"]);
    return counts;
  };
};
