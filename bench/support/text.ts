// Seeded text with the word frequencies of real skills: stop words, the shipped table's terms, then a long invented tail.
import { STOP_WORDS } from "../../src/projections/stop-words.ts";
import table from "../../src/ranking/background.json";
import { randomFrom } from "../../test/support/history.js";

const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((first) => [..."aeiou"].map((second) => first + second));
const VOCABULARY = 200_000;
const STOP_SHARE = 0.35;

const stops = [...STOP_WORDS];
const terms = [...table.counts.matchAll(/ ([a-z]+):(\d+)/g)]
  .sort((a, b) => Number(b[2]) - Number(a[2]))
  .map(([, term]) => term!);

const wordAt = (rank: number): string =>
  terms[rank] ?? `${[1, 70, 4900].map((step) => SYLLABLES[Math.floor(rank / step) % 70]).join("")}k`;

export const newWriter = (seed: number) => {
  const random: () => number = randomFrom(seed);
  const oneOf = <A>(items: readonly A[]): A => items[Math.floor(random() * items.length)]!;
  /** From 0 up to `size`, each about as likely as 1 / (rank + flat). */
  const zipf = (size: number, flat = 1) => Math.floor(flat * (size / flat + 1) ** random() - flat);
  const word = () => (random() < STOP_SHARE ? oneOf(stops) : wordAt(zipf(random() < 0.9 ? 3000 : VOCABULARY, 12)));
  return {
    random,
    oneOf,
    zipf,
    /** Uncommon words that one subject keeps returning to. */
    topic: () => Array.from({ length: 12 }, () => wordAt(200 + zipf(VOCABULARY, 300))),
    text: (length: number, topic: readonly string[] = [], share = 0.15) =>
      Array.from({ length }, () => (topic.length > 0 && random() < share ? oneOf(topic) : word())).join(" "),
  };
};

export type Writer = ReturnType<typeof newWriter>;
