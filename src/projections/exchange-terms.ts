import type { EventOf } from "../events/event.ts";
import { chunksOf, termsOfChunk } from "./terms.ts";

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

/** An exchange's text in chunks. One in the question counts twice. */
export const partsOf = ({ prompt, answer, symbols, files }: EventOf<"exchange">) => {
  const names = [...symbols.map(({ name }) => name), ...files.map((file) => file.split("/").at(-1))].join(" ");
  return [prompt, answer, names].map((text, part) => ({
    chunks: chunksOf(text.slice(0, MAX_TEXT)),
    weight: part === 0 ? 2 : 1,
  }));
};

/** How often each term occurs, of the chunks that pass the sieve. */
export const termCounts = (exchange: EventOf<"exchange">, isWanted: Sieve): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const { chunks, weight } of partsOf(exchange)) {
    for (const term of chunks.filter(isWanted).flatMap(termsOfChunk))
      counts.set(term, (counts.get(term) ?? 0) + weight);
  }
  return counts;
};
