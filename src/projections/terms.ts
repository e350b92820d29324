// Text to words, and words to terms. No dictionary or locale is used, so every machine gives the same result.
import { stemmer } from "stemmer";
import { remembering } from "./remember.ts";
import { CJK_GRAMMAR, STOP_WORDS } from "./stop-words.ts";

const MAX_WORD = 40;

/** Coarse on purpose: a pattern with Unicode classes takes a millisecond to compile, so only `foreignWords` has one. */
const CHUNK =
  /(?:\b[cCfF]#|\b[cC]\+\+|\B\.(?:NET|[nN]et)\b)|[A-Za-z0-9\u00c0-\u1fff\u3005\u3040-\ud7ff\ud840-\ud87f\udc00-\udfff\uf900-\ufdff\uff10-\uffdc]+/g;
const SPELLED: Record<string, string> = { "c#": "csharp", "f#": "fsharp", "c++": "cpp", ".net": "dotnet" };
const NOT_ASCII = /[^ -~]/;
const CAMEL_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z0-9]+/g;

/** Inside a sentence, "Go" is the language and not the verb. */
const GO = / Go\b(?<=[a-z,] Go)/g;
/** Short forms that people type for the word that a description spells out, or the other way round. */
const SHORT_FORMS = new Map(
  Object.entries({
    a11y: "accessibility",
    config: "configuration",
    db: "database",
    deps: "dependencies",
    js: "javascript",
    k8s: "kubernetes",
    postgres: "postgresql",
    repo: "repository",
    repos: "repository",
    // The stemmer parts "deploy" from "deployment".
    deployment: "deploy",
    deployments: "deploy",
  }),
);
const BRITISH = /(?<=..[lmnrt])is(?=(?:e[drs]?|ing|ations?)$)/;

/** The runs of letters and digits in a text. */
export const chunksOf = (text: string): string[] => text.replace(GO, " Golang").match(CHUNK) ?? [];

/** A chunk's words in lower case. `getUser` gives itself and its parts, since `GitHub` is also typed `github`. */
export const wordsOfChunk = (chunk: string): string[] => {
  if (NOT_ASCII.test(chunk)) return foreignWords(chunk);
  if (chunk.length > MAX_WORD) return [];
  const lower = chunk.toLowerCase();
  if (Object.hasOwn(SPELLED, lower)) return [SPELLED[lower]!];
  const parts = lower === chunk ? [] : (chunk.match(CAMEL_PART) ?? []);
  return parts.length > 1 ? [lower, ...parts.map((part) => part.toLowerCase())] : [lower];
};

/** Scripts written without spaces, or with endings joined on (Korean), are matched by pairs of characters. */
const foreignWords = (chunk: string): string[] => {
  const runs =
    /([\p{sc=Han}々]+|[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|\p{sc=Hangul}+|[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)|[^\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}\p{sc=Hangul}\p{P}\p{S}\p{C}\p{Z}]+/gu;
  return [...chunk.normalize("NFKC").matchAll(runs)].flatMap(([run, unspaced]) => {
    if (unspaced) {
      const characters = [...run];
      return characters.length === 1 ? run : characters.slice(1).map((second, index) => characters[index] + second);
    }
    const plain = run.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
    if (!NOT_ASCII.test(plain)) return wordsOfChunk(plain);
    return plain.length > MAX_WORD ? [] : plain.normalize("NFC").toLowerCase();
  });
};

const LOWER_WORD = /^[a-z0-9]{1,40}$/;

export const words = (text: string): string[] => {
  const all: string[] = [];
  for (const chunk of chunksOf(text)) {
    if (LOWER_WORD.test(chunk)) all.push(chunk);
    else for (const word of wordsOfChunk(chunk)) all.push(word);
  }
  return all;
};

/** What a word is indexed by: its stem, or nothing if it carries no topic. */
export const termOf = remembering(100_000, (word): string | undefined => {
  if (NOT_ASCII.test(word)) {
    // Without a stemmer for other languages, the first six letters stand in for a stem.
    return CJK_GRAMMAR.test(word) || [...word].length < 2 ? undefined : word.slice(0, 6);
  }
  if (word.length < 2 || STOP_WORDS.has(word)) return undefined;
  return stemmer(SHORT_FORMS.get(word) ?? word.replace(BRITISH, "iz"));
});

export const termsOfChunk = (chunk: string): string[] =>
  wordsOfChunk(chunk)
    .map(termOf)
    .filter((term) => term !== undefined);

/** The terms of a text, with repeats; or of those of its chunks that are worth stemming. */
export const termsIn = (text: string, isWanted: (chunk: string) => boolean = () => true): string[] =>
  chunksOf(text).filter(isWanted).flatMap(termsOfChunk);
