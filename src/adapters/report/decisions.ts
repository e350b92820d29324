// The window's prompts, each with its decision: the recorded one or, for an imported prompt, the one it would have had.
import * as Effect from "effect/Effect";
import type { EventOf } from "../../events/event.ts";
import type { Settings } from "../../events/settings.ts";
import { dayOf } from "../../events/time.ts";
import type { Decision } from "../../ranking/decide.ts";
import { type Case, historyOf, inTimeOrder } from "../../ranking/what-if/history.ts";
import { simulate } from "../../ranking/what-if/simulate.ts";
import { workingOf } from "../../ranking/working.ts";
import { EventLog, readLog } from "../log/event-log.ts";
import { eventsIn, ofTypes } from "../log/read.ts";
import { replayDecisions } from "../past/replay.ts";
import { loadWhatIf } from "../past/what-if.ts";
import { reasonText } from "../terminal/decision.ts";
import { withProgress } from "../terminal/progress.ts";

/** The newest prompts that the page lists, and the characters of each. Its figures count them all. */
const [MAX_LISTED, MAX_PROMPT] = [10_000, 2000];
const WORDS_TOLD = 8;

type Verdict = Pick<EventOf<"injection">, "outcome" | "reason" | "suggested" | "asked" | "connected">;

const verdictOf = ({ outcome, reason, suggested, asked = [], connected }: Verdict) => ({
  outcome,
  reason: reasonText(reason),
  /** What it suggested, asked about, connected or stayed with. */
  raised: [...(connected && (outcome === "connect" || outcome === "stay") ? [connected] : asked), ...suggested],
});

const breakdownOf = (decision: Decision) => {
  const { confidence, gate, candidates } = workingOf(decision);
  return {
    confidence,
    gate,
    candidates: candidates.map(({ name, score, standing, bm25, nameScore, hints, words }) => ({
      name,
      score,
      standing,
      text: bm25,
      nameScore,
      hints: Object.entries(hints).filter(([, factor]) => factor !== 1),
      words: Object.entries(words).map(([field, found]) => `${field}: ${found.slice(0, WORDS_TOLD).join(", ")}`),
    })),
  };
};

export type Breakdown = ReturnType<typeof breakdownOf>;

export interface Row extends ReturnType<typeof verdictOf> {
  /** Of the decision, as `why` takes it. A simulated one has none. */
  readonly id?: string;
  readonly at: string;
  readonly prompt: string;
  readonly picked: readonly string[];
  breakdown?: Breakdown;
  /** In place of a breakdown: why the decision could not be made again, and the scores that it recorded. */
  recorded?: { readonly obstacle: string; readonly candidates: EventOf<"injection">["candidates"] };
}

const rowOf = ({ prompt, picked }: Case, verdict: Verdict, id?: string): Row => ({
  ...(id && { id }),
  at: prompt.at,
  prompt: prompt.text.length > MAX_PROMPT ? `${prompt.text.slice(0, MAX_PROMPT)}…` : prompt.text,
  picked,
  ...verdictOf(verdict),
});

/** Every prompt since `firstDay`, newest first, and how many of them have their working. */
export const gatherDecisions = Effect.fnUntraced(function* (settings: Settings, firstDay: number) {
  const events = yield* readLog((segments) =>
    inTimeOrder(eventsIn(segments, ofTypes("prompt", "injection", "pick", "connection"))),
  );
  const { cases } = historyOf(events, { of: () => "", offers: () => true });
  const recent = [...cases.values()].filter(({ prompt }) => dayOf(prompt.at) >= firstDay).reverse();
  const listed = new Set(recent.slice(0, MAX_LISTED).map(({ prompt }) => prompt.id));
  const injections = new Map(events.flatMap((event) => (event.type === "injection" ? [[event.prompt, event]] : [])));

  const rows = new Map<string, Row>();
  const undecided = new Set<string>();
  for (const one of recent) {
    const injection = injections.get(one.prompt.id);
    if (injection) rows.set(one.prompt.id, rowOf(one, injection, injection.id));
    else undecided.add(one.prompt.id);
  }

  yield* readLog((segments) =>
    withProgress("Replaying", 1, (advance) =>
      replayDecisions(
        segments,
        ({ injection: { prompt, candidates }, decision, obstacle = "" }) => {
          if (decision) rows.get(prompt)!.breakdown = breakdownOf(decision);
          else rows.get(prompt)!.recorded = { obstacle, candidates };
        },
        {
          only: ({ event }) => event.type === "injection" && listed.has(event.prompt) && rows.has(event.prompt),
          advance,
        },
      ),
    ),
  );

  if (undecided.size > 0) {
    const { history, baseline } = yield* loadWhatIf({ folder: (yield* EventLog).folder });
    withProgress("Simulating", 1, (advance) =>
      simulate(history, [{ settings, corpusOf: baseline }], {
        only: ({ prompt }) => undecided.has(prompt.id),
        visit: (decision, one) =>
          rows.set(one.prompt.id, {
            ...rowOf(one, decision),
            ...(listed.has(one.prompt.id) && { breakdown: breakdownOf(decision) }),
          }),
        advance,
      }),
    );
  }
  return { rows: recent.flatMap(({ prompt }) => rows.get(prompt.id) ?? []), listed: listed.size };
});
