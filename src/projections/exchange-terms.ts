import type { EventOf } from "../events/event.ts";
import { chunksOf, termOf, wordsOfChunk } from "./terms.ts";

/** Only this much of a text is indexed. Our own events are shorter, but anyone may append one. */
const MAX_TEXT = 8000;

type Sieve = (chunk: string) => boolean;

/** The term of such a word starts with the word's first two letters. */
const PLAIN_WORD = /^[a-z][a-xz][a-z]{3,}$/;

/** Passes every chunk that gives one of these terms, and few others, without stemming any. */
export const mayGiveOneOf = (terms: readonly string[]): Sieve => {
  const starts = new Set(terms.map((term) => term.slice(0, 2)));
  return (chunk) => starts.has(chunk.slice(0, 2)) || !PLAIN_WORD.test(chunk);
};

const termsOfChunk = new Map<string, string[]>();

/** The terms of a text, with repeats. Stemming is most of the cost of indexing, so each chunk is stemmed once. */
export const termsIn = (text: string, isWanted?: Sieve): string[] => {
  if (termsOfChunk.size > 100_000) termsOfChunk.clear();
  const terms: string[] = [];
  for (const chunk of chunksOf(text.slice(0, MAX_TEXT))) {
    if (isWanted && !isWanted(chunk)) continue;
    let known = termsOfChunk.get(chunk);
    if (!known) {
      known = wordsOfChunk(chunk).flatMap((word) => termOf(word) ?? []);
      termsOfChunk.set(chunk, known);
    }
    for (const term of known) terms.push(term);
  }
  return terms;
};

/** How often each term occurs. One in the question counts twice. */
export const termCounts = (exchange: EventOf<"exchange">, isWanted?: Sieve): Map<string, number> => {
  const counts = new Map<string, number>();
  const add = (text: string, weight: number) => {
    for (const term of termsIn(text, isWanted)) counts.set(term, (counts.get(term) ?? 0) + weight);
  };
  add(exchange.prompt, 2);
  add(exchange.answer, 1);
  add(
    [...exchange.symbols.map(({ name }) => name), ...exchange.files.map((file) => file.split("/").at(-1))].join(" "),
    1,
  );
  return counts;
};
