import type { Event, EventOf } from "../events/event.ts";
import type { Decision } from "./decide.ts";
import { workingOf } from "./working.ts";

export interface Turn {
  readonly injection: EventOf<"injection">;
  readonly prompt: EventOf<"prompt"> | undefined;
  /** Logged before the decision. One that only the transcript had is among `afterwards`. */
  readonly selection?: EventOf<"selection"> | undefined;
  readonly afterwards: readonly Event[];
}

const selectionOf = (event: EventOf<"selection"> | undefined) => {
  if (!event) return null;
  const { id, file, start, end, symbol = null, within = [], unparsed, recalled = false } = event;
  const { intent, cue, reason, by, exchanges = [] } = event;
  return { id, file, start, end, symbol, within, unparsed, recalled, intent, cue, reason, by, exchanges };
};

/** A recorded decision and what followed it. Without the `decision` made again, only the recorded scores are known. */
export const explanationOf = ({ injection, prompt, selection, afterwards }: Turn, decision: Decision | undefined) => {
  const { id, at, session, outcome, reason, suggested, asked = [], connected, confidence = null } = injection;
  const picked = afterwards.flatMap((event) =>
    event.type === "pick" || (event.type === "connection" && event.by !== "router" && event.context !== null)
      ? {
          id: event.id,
          at: event.at,
          context: event.context!,
          by: event.by,
          suggested: suggested.includes(event.context!),
        }
      : [],
  );
  const late = afterwards
    .filter((event) => event.type === "selection")
    .find((each) => each.prompt === injection.prompt);
  const recorded = injection.candidates.map(({ name, score }) => ({ name, score, words: {}, hints: {} }));
  return {
    id,
    at,
    session,
    prompt: prompt?.text ?? null,
    cut: prompt?.cut ?? 0,
    ...(decision
      ? { reproduced: true as const, ...workingOf(decision) }
      : {
          reproduced: false as const,
          outcome,
          reason,
          suggested,
          asked,
          connected,
          confidence,
          gate: null,
          candidates: recorded,
        }),
    selection: selectionOf(selection ?? late),
    picked,
    /** Suggested, not used. */
    unused: suggested.filter((name) => !picked.some(({ context }) => context === name)),
  };
};

export type Explanation = ReturnType<typeof explanationOf>;
