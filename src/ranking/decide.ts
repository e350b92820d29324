import type { Outcome } from "../events/routing.ts";
import type { Settings } from "../events/settings.ts";
import { dayOf } from "../events/time.ts";
import type { State } from "../projections/routing.ts";
import { shownSet } from "../projections/sessions.ts";
import { type Bar, type Candidate, candidatesFor } from "./candidates.ts";
import { type Move, moveFor } from "./connecting.ts";
import type { Corpus } from "./corpus.ts";
import { type Coefficients, confidenceOf, evidenceOf, SHIPPED } from "./gate.ts";
import type { Moment } from "./hints.ts";
import type { Scores } from "./score.ts";

/** Raise this with any change that can alter a decision: older ones are then unverifiable, not mismatches. */
export const RANKER = "1";

export interface Request {
  readonly corpus: Corpus;
  readonly state: State;
  readonly settings: Settings;
  readonly session: string | undefined;
  readonly text: string;
  readonly now: number;
}

export type Reason =
  | Move["reason"]
  | Bar
  | "match"
  | "already-shown"
  | "follow-up"
  | "below-gate"
  | "no-words"
  | "empty-catalog"
  | "manual-mode";

export interface Decision {
  readonly outcome: Outcome;
  readonly reason: Reason;
  /** The gate's view of the best match that could be raised; 1 if the request names it. */
  readonly confidence: number;
  readonly suggested: readonly string[];
  readonly asked: readonly string[] | undefined;
  /** The session's connection after the decision. */
  readonly connected: string | null;
  /** Best first, before the gate. */
  readonly candidates: readonly Candidate[];
  /** The rest of the working, for explanations. */
  readonly working: {
    readonly scores: Scores;
    readonly moment: Moment;
    readonly shown: ReadonlySet<string>;
    readonly tools: Support;
    readonly knowledge: Support;
  };
}

/** The candidates of one sort that the words support, and the gate's confidence in the best of them. */
export interface Support {
  readonly best: Candidate | undefined;
  readonly confidence: number;
  readonly supported: readonly Candidate[];
}

/** The one deciding function, behind the hook, `route`, `why`, `replay`, `simulate` and `eval`. */
export const decide = (request: Request, gate: Coefficients = SHIPPED): Decision => {
  const { corpus, state, settings, text, now } = request;
  const session = request.session === undefined ? undefined : state.sessions.get(request.session);
  const moment = { state, settings, session, today: dayOf(now) };
  const { scores, candidates } = candidatesFor(corpus, text, moment);

  // The gate sees words alone, and hints only reorder what is close to the best by words.
  const supportOf = (group: readonly Candidate[]): Support => {
    const named = group.filter((candidate) => candidate.named);
    if (named.length > 0) return { best: named[0], confidence: 1, supported: named };
    const [best] = group.toSorted((a, b) => b.relevance - a.relevance);
    if (!best) return { best, confidence: 0, supported: [] };
    const confidence = confidenceOf(evidenceOf(corpus, settings, scores, best), gate);
    const close = group.filter(({ relevance }) => relevance >= settings["suggest.ratio"] * best.relevance);
    return { best, confidence, supported: confidence >= settings["gate.confidence"] ? close : [] };
  };
  const routing = settings.mode !== "manual";
  // What is barred still counts as the leader, or barring it would promote a worse match.
  const floor = settings["suggest.ratio"] * (candidates[0]?.barred ? candidates[0].relevance : 0);
  const eligible = candidates.filter(
    ({ barred, named, relevance }) => routing && !barred && (named || relevance >= floor),
  );
  const tools = supportOf(eligible.filter(({ card }) => card.kind !== "knowledge"));
  const knowledge = supportOf(eligible.filter(({ card }) => card.kind === "knowledge"));

  const shown = shownSet(session, now, settings["windows.sessionHours"]);
  const fitting = tools.supported.slice(0, settings["suggest.max"]);
  const suggested = fitting.map(({ name }) => name).filter((name) => !shown.has(name));
  const move = moveFor(knowledge.supported, moment);
  const incumbent = session?.connection && corpus.find(session.connection.name, "knowledge")?.name;

  const verdict = (): [Outcome, Reason] => {
    if (!routing) return ["silent", "manual-mode"];
    if (move && move.outcome !== "stay") return [move.outcome, move.reason];
    if (suggested.length > 0) return ["suggest", fitting[0]!.named ? "named" : "match"];
    if (incumbent) return ["stay", move?.reason ?? "follow-up"];
    if (move) return ["silent", move.reason];
    if (fitting.length > 0) return ["silent", "already-shown"];
    if (corpus.size === 0) return ["silent", "empty-catalog"];
    const [leader] = candidates;
    if (!leader) return ["silent", "no-words"];
    return ["silent", leader.barred && supportOf([leader]).supported.length > 0 ? leader.barred : "below-gate"];
  };
  const [outcome, reason] = verdict();
  return {
    outcome,
    reason,
    confidence: Math.max(tools.confidence, knowledge.confidence),
    suggested,
    asked: move?.outcome === "ask" ? move.asked : undefined,
    connected: move?.outcome === "connect" ? move.to : (incumbent ?? null),
    candidates,
    working: { scores, moment, shown, tools, knowledge },
  };
};
