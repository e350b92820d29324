import type { Settings } from "../events/settings.ts";
import { ALL_ALIASES } from "../projections/feedback.ts";
import { FULL_LESSON, type LearnedRow } from "../projections/learning.ts";
import type { State } from "../projections/routing.ts";
import { termOf, words } from "../projections/terms.ts";
import type { Corpus } from "./corpus.ts";
import { NOTHING_TAUGHT, type Taught } from "./score.ts";

/** How slowly repeats of a lesson add up, so that a much used context does not collect every word. */
const REPEATS = 0.3;
/** Lessons taken to have gone elsewhere, so that one pick is not the whole truth about a word. */
const DOUBT = 4 * FULL_LESSON;

type Strengths = readonly { readonly context: string; readonly strength: number }[];

/** A term's rows are replaced, never changed, so what was made of them holds. */
const known = new WeakMap<readonly LearnedRow[], { first: number; strengths: Strengths }>();

/** A word counts by the share of its lessons that went to a context, so that habits of speech teach little. */
const strengthsIn = (rows: readonly LearnedRow[], lastStale: number): Strengths => {
  const first = rows.findIndex((row) => row[0] > lastStale);
  if (first < 0) return [];
  const made = known.get(rows);
  if (made?.first === first) return made.strengths;

  const lessons = new Map<string, number>();
  let total = 0;
  for (let at = first; at < rows.length; at++) {
    const row = rows[at]!;
    lessons.set(row[1], (lessons.get(row[1]) ?? 0) + row[2]);
    total += row[2];
  }
  const strengths: Strengths[number][] = [];
  lessons.forEach((weight, context) => {
    strengths.push({ context, strength: (weight / FULL_LESSON) ** REPEATS * Math.sqrt(weight / (total + DOUBT)) });
  });
  known.set(rows, { first, strengths });
  return strengths;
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
    const strengths = rows ? strengthsIn(rows, lastStale) : [];
    if (strengths.length === 0 && aliases.length === 0) return NOTHING_TAUGHT;
    const counts = new Map<number, number>();
    const add = (context: string, count: number) => {
      const entry = corpus.entryNamed(context);
      if (entry !== undefined) counts.set(entry, (counts.get(entry) ?? 0) + count);
    };
    for (const { context, strength } of strengths) add(context, settings["learn.weight"] * strength);
    for (const alias of aliases) if (alias.term === term) add(alias.context, settings["words.name"]);
    return counts;
  };
};
