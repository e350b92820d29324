import { FORMAT } from "../../events/envelope.ts";
import type { Event, EventOf } from "../../events/event.ts";
import type { Settings } from "../../events/settings.ts";
import { hitRates } from "../../projections/hit-rates.ts";
import { folder, stateOf } from "../../projections/projection.ts";
import { ROUTING, type State } from "../../projections/routing.ts";
import { sessionKey, sessions } from "../../projections/sessions.ts";
import type { Corpus } from "../corpus.ts";
import { type Decision, decide } from "../decide.ts";
import { rankOf } from "../metrics.ts";
import { draftsOf } from "../record.ts";
import type { Case, History } from "./history.ts";

/** One way of routing: settings, and the corpus that stands for each prompt's catalog. */
export interface Arm {
  readonly settings: Settings;
  readonly corpusOf: (catalog: string) => Corpus;
}

/** What one arm did with one prompt. */
export interface Answer {
  /** What it suggested, connected or asked about. */
  readonly raised: readonly string[];
  /** The place of the best context really picked, and of the best picked unprompted; infinite if not ranked. */
  readonly rank: number;
  readonly unpromptedRank: number;
  readonly tokens: number;
}

export interface Trial extends Case {
  readonly answers: readonly Answer[];
}

interface Options {
  readonly tokensOf?: (decision: Decision, prompt: EventOf<"prompt">) => number;
  /** Decide these prompts alone. The others keep the decisions that they really had. */
  readonly only?: (one: Case) => boolean;
  /** Is told each decision. It refers to a state that moves on, so use it at once. */
  readonly visit?: (decision: Decision, one: Case) => void;
  readonly advance?: (share: number) => void;
}

const RANKED = 10;

/** These follow an arm's own suggestions. Use and learned words come from what really happened. */
const OWN = { hitRates, sessions };

const isRouters = (event: Event): boolean =>
  event.type === "injection" || (event.type === "connection" && event.by === "router");

/** Decides each prompt again under each arm, on what came before it alone. */
export const simulate = (
  { events, cases }: History,
  arms: readonly Arm[],
  { tokensOf, only, visit, advance }: Options = {},
): Trial[] => {
  const real = stateOf(ROUTING);
  const happen = folder(ROUTING, real);
  const runs = arms.map((arm) => {
    const own = stateOf(OWN);
    return { ...arm, state: { ...real, ...own } as State, apply: folder(OWN, own) };
  });
  /** Sessions whose latest prompt the arms have answered for themselves. */
  const answered = new Set<string | undefined>();

  const trials: Trial[] = [];
  for (const [index, event] of events.entries()) {
    happen(event);
    if (!(isRouters(event) && answered.has(sessionKey(event)))) for (const { apply } of runs) apply(event);
    if (event.type !== "prompt") continue;
    const one = cases.get(event)!;
    answered.delete(sessionKey(event));
    if (only?.(one) === false) continue;
    answered.add(sessionKey(event));

    const answers = runs.map(({ settings, corpusOf, state, apply }): Answer => {
      const request = { corpus: corpusOf(one.catalog), state, settings, session: sessionKey(event), text: event.text };
      const decision = decide({ ...request, now: Date.parse(event.at) });
      visit?.(decision, one);
      for (const draft of draftsOf(decision, event))
        apply({ v: FORMAT, id: event.id, imported: event.imported, ...draft } as Event);
      const { outcome, suggested, asked = [], connected, candidates } = decision;
      const ranked = candidates.slice(0, RANKED).map(({ name }) => name);
      return {
        raised: [...(outcome === "connect" ? [connected!] : asked), ...suggested],
        rank: rankOf(ranked, one.picked),
        unpromptedRank: rankOf(ranked, one.unprompted),
        tokens: tokensOf?.(decision, event) ?? 0,
      };
    });
    trials.push({ ...one, answers });
    advance?.(index / events.length);
  }
  return trials;
};
