import { remembering } from "../projections/remember.ts";
import { termOf, words } from "../projections/terms.ts";
import { backgroundRarity } from "./background.ts";
import { phraseKey, splitCode } from "./fields.ts";

/** Each costs a read of the index. A longer prompt keeps its rarest. */
const MAX_TERMS = 96;
/** Pasted code shows what the request is about far less than the words around it do. */
const CODE = 0.2;
/** People name their subject first: the extra weight of the first term, and the terms over which it fades. */
const [OPENING, FADE] = [0.3, 10];
/** Verbs typed as two words that a name spells as one. */
const PHRASAL = /\b(?:(?:set|back|clean|sign) up|log in|roll back|roll out)\b/gi;
/** A lone letter is no term, so `e-mail` and `vitamin-d` are also tried as one word. */
const LETTERED = /\b(?:[a-z]-[a-z]{2,12}|[a-z]{2,12}-[a-z])\b(?!-)/gi;

const withCompounds = (text: string): string =>
  text
    .replace(PHRASAL, (verb) => verb.replace(" ", ""))
    .replace(LETTERED, (word) => `${word} ${word.replace("-", "").toLowerCase()}`);

export interface QueryTerm {
  readonly term: string;
  /** As the prompt spelled it. */
  readonly word: string;
  readonly phrase: boolean;
  readonly background: number;
  /** How often the prompt has it. */
  count: number;
  /** What its best place in the prompt counts for: about 1 in prose, and less in code. */
  emphasis: number;
}

/** The distinct terms of a prompt, then its pairs of adjacent terms. The arms of a simulation share them. */
export const queryOf = remembering(1, (text): readonly QueryTerm[] => {
  const singles = new Map<string, QueryTerm>();
  const phrases = new Map<string, QueryTerm>();
  let previous: QueryTerm | undefined;
  let place = 0;
  for (const [part, passage] of splitCode(text).entries()) {
    for (const word of words(withCompounds(passage))) {
      const term = termOf(word);
      if (term === undefined) continue;
      const emphasis = (part % 2 ? CODE : 1) * (1 + OPENING * Math.exp(-place++ / FADE));
      const background = singles.get(term)?.background ?? backgroundRarity(term);
      const single = singles.get(term) ?? { term, word, phrase: false, background, count: 0, emphasis };
      single.count++;
      single.emphasis = Math.max(single.emphasis, emphasis);
      singles.set(term, single);
      const key = previous && phraseKey(previous.term, term);
      if (previous && key && phrases.size < MAX_TERMS && emphasis > (phrases.get(key)?.emphasis ?? 0)) {
        const [pair, mean] = [`${previous.word} ${word}`, (previous.background + background) / 2];
        phrases.set(key, { term: key, word: pair, phrase: true, background: mean, count: 1, emphasis });
      }
      previous = single;
    }
  }
  const all = [...singles.values()];
  const weight = ({ background, count, emphasis }: QueryTerm) => background * emphasis * Math.sqrt(count);
  const kept = all.length > MAX_TERMS ? all.sort((a, b) => weight(b) - weight(a)).slice(0, MAX_TERMS) : all;
  return [...kept, ...phrases.values()];
});
