import type { Card } from "../events/catalog.ts";
import type { Draft, EventOf } from "../events/event.ts";
import type { Decision } from "./decide.ts";

/** The log keeps this many candidates; `why` makes the decision again for the rest of its working. */
const CANDIDATES_KEPT = 3;

/** Four places, so that a record does not depend on the last bit of a logarithm. */
export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** What the log keeps of a decision, and so what a replay must reproduce. */
export const recordOf = ({ outcome, reason, suggested, asked, connected, confidence, candidates }: Decision) => ({
  outcome,
  reason,
  suggested,
  asked,
  connected,
  confidence: rounded(confidence),
  candidates: candidates.slice(0, CANDIDATES_KEPT).map(({ name, score }) => ({ name, score: rounded(score) })),
});

/** The events that a decision adds to the log: its injection, and the connection that it made. */
export const draftsOf = (
  decision: Decision,
  prompt: Pick<EventOf<"prompt">, "id" | "at" | "session" | "host">,
  details?: Pick<EventOf<"injection">, "chars" | "basis">,
): Draft[] => {
  const { at, session, host } = prompt;
  const injection: Draft = {
    type: "injection",
    at,
    session,
    host,
    prompt: prompt.id,
    ...recordOf(decision),
    ...details,
  };
  if (decision.outcome !== "connect") return [injection];
  return [injection, { type: "connection", at, session, host, context: decision.connected, by: "router" }];
};

/** The cards of some of a decision's candidates. */
export const cardsOf = ({ candidates }: Decision, names: readonly string[]): Card[] =>
  names.map((name) => candidates.find((candidate) => candidate.name === name)!.card);

export interface Difference {
  readonly field: string;
  readonly recorded: unknown;
  readonly replayed: unknown;
}

/** The fields in which a decision made again differs from its record. */
export const differences = (injection: EventOf<"injection">, decision: Decision) =>
  Object.entries(recordOf(decision)).flatMap(([field, replayed]) => {
    const recorded = injection[field as keyof typeof injection];
    return JSON.stringify(recorded) === JSON.stringify(replayed) ? [] : { field, recorded, replayed };
  });
