import { ALL_ALIASES } from "../projections/feedback.ts";
import { type Corpus, compareCards } from "./corpus.ts";
import { boostOf, type Hints, hintsFor, type Moment } from "./hints.ts";
import { namedIn } from "./naming.ts";
import { queryOf } from "./query.ts";
import { scoreAll } from "./score.ts";
import { leaders, type Match, matchOf } from "./search.ts";
import { taughtBy } from "./taught.ts";

/** Hints are capped, so nothing further down by words could reach the top. */
const POOL = 16;

/** Why a candidate can never be raised, whatever its score. */
export type Bar = "muted" | "declined" | "manual-only" | "refused";

export interface Candidate extends Match {
  readonly name: string;
  /** `relevance` times `boost`. */
  readonly score: number;
  readonly hints: Hints;
  /** The hints' capped product. */
  readonly boost: number;
  /** The request plainly names it. */
  readonly named: boolean;
  readonly barred: Bar | undefined;
}

export const candidateOf = (match: Match, named: boolean, moment: Moment, refused = false): Candidate => {
  const { name, access } = match.card;
  const hints = hintsFor(name, moment);
  const boost = boostOf(hints, moment.settings);
  let barred: Bar | undefined;
  if (access === "manual") barred = "manual-only";
  else if (moment.state.mutes.get(name)) barred = "muted";
  else if (refused && !named) barred = "refused";
  // Asking for it by name takes a decline back.
  else if (!named && moment.session?.declined?.includes(name)) barred = "declined";
  // Spelled out, because a spread here costs a simulation a tenth of its time.
  const { entry, card, relevance, bm25, nameScore } = match;
  return { entry, card, relevance, bm25, nameScore, name, score: relevance * boost, hints, boost, named, barred };
};

/** Among the named, words alone decide: a name beats all hints together. */
const compare = (a: Candidate, b: Candidate): number =>
  Number(b.named) - Number(a.named) ||
  (a.named ? b.relevance - a.relevance : b.score - a.score) ||
  compareCards(a.card, b.card);

/** The contexts worth weighing for a request, best first, one for each name. */
export const candidatesFor = (corpus: Corpus, text: string, moment: Moment) => {
  const { state, settings, today } = moment;
  const scores = scoreAll(corpus, settings, queryOf(text), taughtBy(state, corpus, settings, today));
  const best = leaders(corpus, scores, POOL);
  const { named, refused } = namedIn(corpus, state.aliases.get(ALL_ALIASES) ?? [], text);
  const ranked = [...new Set([...best.map(({ entry }) => entry), ...named])]
    .map((entry) => candidateOf(matchOf(corpus, scores, entry), named.has(entry), moment, refused.has(entry)))
    .sort(compare);
  const candidates = ranked.filter((one, index) => ranked.findIndex(({ name }) => name === one.name) === index);
  return { scores, candidates };
};
