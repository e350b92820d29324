import { candidateOf } from "./candidates.ts";
import type { Corpus } from "./corpus.ts";
import type { Decision } from "./decide.ts";
import { rounded } from "./record.ts";
import { matchedWords, matchOf } from "./search.ts";
import { factorsOf, type Standing } from "./working.ts";

/** What kept one context out of a decision, and the figures that say what would have changed that. */
export const whyNot = (decision: Decision, corpus: Corpus, called: string) => {
  const { scores, moment, tools, knowledge } = decision.working;
  const entry = corpus.entryNamed(called);
  if (entry === undefined) return { name: called, reason: "not-offered" } as const;

  const candidate =
    decision.candidates.find((one) => one.entry === entry) ??
    candidateOf(matchOf(corpus, scores, entry), false, moment);
  const factors = factorsOf(decision, candidate);
  const { best, confidence } = candidate.card.kind === "knowledge" ? knowledge : tools;
  const leader = decision.candidates.find(({ name }) => name === best?.name) ?? decision.candidates[0];
  const ahead = leader !== undefined && leader.name !== candidate.name && leader;
  const has = new Set(Object.values(factors.words).flat());
  const wanted = ahead ? Object.values(matchedWords(scores, ahead.entry)).flat() : [];
  const others = scores.terms.filter(({ phrase }) => !phrase).sort((a, b) => b.background - a.background);

  const weak = factors.standing === "below-gate" || factors.standing === "outranked";
  // Lowering the gate would not help a context that is also far behind the leader.
  const farBehind = ahead && candidate.relevance < moment.settings["suggest.ratio"] * ahead.relevance;
  const weakness: Standing | "no-shared-words" =
    candidate.relevance === 0 ? "no-shared-words" : farBehind ? "outranked" : factors.standing;
  return {
    name: candidate.name,
    reason: weak ? weakness : factors.standing,
    factors,
    confidence: rounded(confidence),
    outrankedBy: ahead
      ? {
          name: ahead.name,
          named: ahead.named,
          score: rounded(ahead.score),
          margin: rounded(ahead.score - candidate.score),
        }
      : null,
    /** The prompt's weightiest words that it lacks. */
    lacks: [...new Set([...wanted, ...others.map(({ word }) => word)])].filter((word) => !has.has(word)).slice(0, 5),
    mute: moment.state.mutes.get(candidate.name) ?? null,
  } as const;
};

export type WhyNot = ReturnType<typeof whyNot>;
