import type { Event, EventOf } from "../events/event.ts";
import type { Decision } from "./decide.ts";
import { workingOf } from "./working.ts";

export interface Turn {
  readonly injection: EventOf<"injection">;
  readonly prompt: EventOf<"prompt"> | undefined;
  readonly afterwards: readonly Event[];
}

/** A recorded decision and what followed it. Without the `decision` made again, only the recorded scores are known. */
export const explanationOf = ({ injection, prompt, afterwards }: Turn, decision: Decision | undefined) => {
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
    picked,
    /** Suggested, not used. */
    unused: suggested.filter((name) => !picked.some(({ context }) => context === name)),
  };
};

export type Explanation = ReturnType<typeof explanationOf>;
