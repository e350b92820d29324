import type { Settings } from "../events/settings.ts";
import { ALL_ALIASES } from "../projections/feedback.ts";
import { FULL_LESSON } from "../projections/learning.ts";
import type { State } from "../projections/routing.ts";
import { termOf, words } from "../projections/terms.ts";
import type { Corpus } from "./corpus.ts";
import type { Taught } from "./score.ts";

/** How slowly repeats of a lesson add up, so that a much used context does not collect every word. */
const REPEATS = 0.3;
/** Lessons taken to have gone elsewhere, so that one pick is not the whole truth about a word. */
const DOUBT = 4 * FULL_LESSON;

/** The user's own words for each context: those learned inside the window, and one-word aliases. */
export const taughtBy = (state: State, corpus: Corpus, settings: Settings, today: number): Taught => {
  const entries = new Map<string, number | undefined>();
  const entryOf = (name: string) => {
    if (!entries.has(name)) entries.set(name, corpus.entryNamed(name));
    return entries.get(name);
  };
  const aliases = (state.aliases.get(ALL_ALIASES) ?? []).flatMap(({ context, phrase }) => {
    const [word, second] = words(phrase.toLowerCase());
    return word && !second ? { context, term: termOf(word) } : [];
  });

  return (term) => {
    const lessons = new Map<string, number>();
    for (const [day, context, weight] of (settings["learn.weight"] > 0 && state.learned.get(term)) || []) {
      if (today - day < settings["windows.learnDays"]) lessons.set(context, (lessons.get(context) ?? 0) + weight);
    }
    const total = [...lessons.values()].reduce((sum, weight) => sum + weight, 0);
    const counts = new Map<number, number>();
    const add = (context: string, count: number) => {
      const entry = entryOf(context);
      if (entry !== undefined) counts.set(entry, (counts.get(entry) ?? 0) + count);
    };
    // A word counts by the share of its lessons that went to this context, so that habits of speech teach little.
    for (const [context, weight] of lessons) {
      const share = weight / (total + DOUBT);
      add(context, settings["learn.weight"] * (weight / FULL_LESSON) ** REPEATS * Math.sqrt(share));
    }
    for (const alias of aliases) if (alias.term === term) add(alias.context, settings["words.name"]);
    return counts;
  };
};
