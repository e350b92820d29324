import type { Candidate } from "./candidates.ts";
import type { Decision } from "./decide.ts";
import { rounded } from "./record.ts";
import { matchedWords } from "./search.ts";

const CANDIDATES_TOLD = 5;

/** What became of a candidate. */
export const standingOf = (decision: Decision, { name, card, barred }: Candidate) => {
  const { shown, tools, knowledge, moment } = decision.working;
  if (decision.suggested.includes(name)) return "suggested";
  if (decision.asked?.includes(name)) return "asked";
  if (decision.connected === name) return "connected";
  if (moment.settings.mode === "manual") return "manual-mode";
  if (barred) return barred;
  const { best, supported } = card.kind === "knowledge" ? knowledge : tools;
  if (best && supported.length === 0) return "below-gate";
  const place = supported.findIndex((other) => other.name === name);
  if (place < 0) return "outranked";
  if (card.kind === "knowledge") return decision.reason === "already-asked" ? "already-asked" : "outranked";
  return place < moment.settings["suggest.max"] && shown.has(name) ? "already-shown" : "outranked";
};

export type Standing = ReturnType<typeof standingOf>;

/** One candidate's score, factor by factor: `score = (bm25 + nameScore) * boost`. */
export const factorsOf = (decision: Decision, candidate: Candidate) => {
  const hints = Object.entries(candidate.hints);
  return {
    name: candidate.name,
    kind: candidate.card.kind,
    score: rounded(candidate.score),
    standing: standingOf(decision, candidate) as Standing,
    named: candidate.named,
    words: matchedWords(decision.working.scores, candidate.entry),
    bm25: rounded(candidate.bm25),
    nameScore: rounded(candidate.nameScore),
    boost: rounded(candidate.boost),
    hints: Object.fromEntries(hints.map(([hint, { factor }]) => [hint, rounded(factor)])),
    /** The latest events behind each hint that is not neutral. */
    events: Object.fromEntries(
      hints.flatMap(([hint, { factor, events = [] }]) => (factor === 1 ? [] : [[hint, events]])),
    ),
  };
};

export type Factors = ReturnType<typeof factorsOf>;

/** A decision as `route` and `why` tell it. */
export const workingOf = (decision: Decision) => {
  const { outcome, reason, suggested, asked = [], connected, confidence, candidates } = decision;
  const told = candidates.filter(
    ({ name }, index) => index < CANDIDATES_TOLD || suggested.includes(name) || asked.includes(name),
  );
  return {
    outcome,
    reason: reason as string,
    suggested,
    asked,
    connected,
    confidence: rounded(confidence) as number | null,
    gate: decision.working.moment.settings["gate.confidence"] as number | null,
    candidates: told.map((candidate) => factorsOf(decision, candidate)),
  };
};

export type Working = ReturnType<typeof workingOf>;
