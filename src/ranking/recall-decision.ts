import type { EventOf } from "../events/event.ts";
import type { Exchange } from "../projections/exchange-numbers.ts";
import type { Memory } from "../projections/exchanges.ts";
import { type Anchor, lookUp } from "./anchor.ts";
import { Recollection, type Scope } from "./recollect.ts";

/** The most exchanges that one prompt brings. */
const MAX_RECALLED = 3;

export type Outcome = Pick<EventOf<"selection">, "reason" | "by" | "exchanges" | "basis">;

/** What to give the model once the trigger has fired. The hook and a replay both call this. */
export const decideRecall = (
  memory: Memory,
  scope: Scope,
  { anchor, question, session = "" }: { anchor: Anchor; question: string; session: string | undefined },
): { outcome: Outcome; recalled: Exchange[] } => {
  const recollection = new Recollection(memory, scope);
  const { own, shown } = memory.told.get(session) ?? { own: [], shown: [] };
  const basis = { days: scope.days, among: recollection.among, known: own.length + shown.length };
  const found = lookUp(recollection, anchor, question);
  if (!found) return { outcome: { reason: "nothing-found", basis }, recalled: [] };

  // The model still has the session's own turns. One that was shown keeps its place: a repeat promotes no worse match.
  const recalled = recollection
    .best(found.matches, MAX_RECALLED + own.length)
    .filter(({ id }) => !own.includes(id))
    .slice(0, MAX_RECALLED)
    .filter(({ id }) => !shown.includes(id));
  const exchanges = recalled.length > 0 ? recalled.map(({ id }) => id) : undefined;
  return { outcome: { reason: exchanges ? "found" : "already-shown", by: found.by, exchanges, basis }, recalled };
};
