import { termOf, words } from "../projections/terms.ts";
import { backgroundRarity } from "./background.ts";
import { phraseKey } from "./fields.ts";

/** Each costs a read of the index. A longer prompt keeps its rarest. */
const MAX_TERMS = 96;

export interface QueryTerm {
  readonly term: string;
  /** As the prompt spelled it. */
  readonly word: string;
  readonly phrase: boolean;
  readonly background: number;
  /** How often the prompt has it. */
  count: number;
}

/** The distinct terms of a prompt, then its pairs of adjacent terms. */
export const queryOf = (text: string): QueryTerm[] => {
  const singles = new Map<string, QueryTerm>();
  const phrases = new Map<string, QueryTerm>();
  let previous: QueryTerm | undefined;
  for (const word of words(text)) {
    const term = termOf(word);
    if (term === undefined) continue;
    const single = singles.get(term) ?? { term, word, phrase: false, background: backgroundRarity(term), count: 0 };
    single.count++;
    singles.set(term, single);
    if (previous && phrases.size < MAX_TERMS) {
      const key = phraseKey(previous.term, term);
      const background = (previous.background + single.background) / 2;
      phrases.set(key, { term: key, word: `${previous.word} ${word}`, phrase: true, background, count: 1 });
    }
    previous = single;
  }
  const all = [...singles.values()];
  const weight = ({ background, count }: QueryTerm) => background * Math.sqrt(count);
  const kept = all.length > MAX_TERMS ? all.sort((a, b) => weight(b) - weight(a)).slice(0, MAX_TERMS) : all;
  return [...kept, ...phrases.values()];
};
