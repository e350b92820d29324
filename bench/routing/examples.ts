// What the gate is fitted on: each suite whole, and small catalogs drawn from it.
import { requestOf } from "../../src/events/request.ts";
import { DEFAULTS } from "../../src/events/settings.ts";
import { buildPack } from "../../src/ranking/build-pack.ts";
import { Corpus } from "../../src/ranking/corpus.ts";
import { type CatalogRow, entryOfRow, type PromptRow } from "../../src/ranking/evaluate.ts";
import { evidenceOf } from "../../src/ranking/gate.ts";
import { queryOf } from "../../src/ranking/query.ts";
import { scoreAll } from "../../src/ranking/score.ts";
import { leaders } from "../../src/ranking/search.ts";
import type { Example } from "./logistic.ts";
import type { Suite } from "./suites.ts";

export const SIZES = [1, 2, 4, 12, 40];
/** Prompts of each sort, for each size of a suite. */
const DRAWN = 600;

/** A prompt has a context in the catalog, asks for silence, or had its context left out of the draw. */
export type Sort = "labelled" | "silent" | "orphan";

export interface Trial {
  readonly suite: string;
  /** Of a drawn catalog; 0 for the whole one. */
  readonly size: number;
  readonly sort: Sort;
  /** None if no word matched. */
  readonly evidence: Example["evidence"] | undefined;
  /** Speaking would name a labelled context. */
  readonly right: boolean;
}

/** Seeded, so that a fit can be repeated. */
const shuffler = (seed: number) => {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 0x7fffffff;
    return state;
  };
  return <T>(items: readonly T[]): T[] =>
    items
      .map((item) => ({ item, key: next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
};

const corpusOf = (rows: readonly CatalogRow[]) =>
  new Corpus([{ pack: buildPack(rows.map((row) => entryOfRow(row, "skill"))) }]);

const judge = (corpus: Corpus, { prompt, expect }: PromptRow) => {
  const scores = scoreAll(corpus, DEFAULTS, queryOf(requestOf(prompt).text));
  const best = leaders(corpus, scores, DEFAULTS["suggest.max"]);
  return {
    evidence: best[0] && evidenceOf(corpus, DEFAULTS, scores, best[0]),
    right: best.some(
      ({ card, relevance }) =>
        relevance >= DEFAULTS["suggest.ratio"] * best[0]!.relevance && expect!.includes(card.name),
    ),
  };
};

/** A turn that carries on a topic need not state it, so it says nothing about the gate. */
const standalone = (prompts: readonly PromptRow[]) =>
  prompts.filter(({ expect, session }, at) => {
    const before = prompts[at - 1];
    const follows = session != null && before?.session === session;
    return expect && !(follows && expect.some((name) => before.expect?.includes(name)));
  });

export const trialsOf = ({ name: suite, catalog, prompts }: Suite): Trial[] => {
  const shuffled = shuffler(20_240_229);
  const rows = standalone(prompts);
  const trials: Trial[] = [];
  const run = (size: number, entries: readonly CatalogRow[], limit: number) => {
    const corpus = corpusOf(entries);
    const names = new Set(entries.map(({ name }) => name));
    const sortOf = ({ expect }: PromptRow): Sort => {
      if (expect!.length === 0) return "silent";
      return expect!.some((name) => names.has(name)) ? "labelled" : "orphan";
    };
    const taken = { labelled: 0, silent: 0, orphan: 0 };
    for (const row of shuffled(rows)) {
      const sort = sortOf(row);
      if (taken[sort]++ < limit) trials.push({ suite, size, sort, ...judge(corpus, row) });
    }
  };

  run(0, catalog, rows.length);
  for (const size of SIZES.filter((size) => size < catalog.length)) {
    const draws = Math.ceil(120 / Math.sqrt(size) / 2) * 2;
    for (let draw = 0; draw < draws; draw++) {
      const entries = shuffled(catalog).slice(0, size);
      run(size, draw % 2 ? entries : entries.map((row) => ({ ...row, body: "" })), DRAWN / draws);
    }
  }
  return trials;
};
