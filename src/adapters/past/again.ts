import * as Effect from "effect/Effect";
import type { EventOf } from "../../events/event.ts";
import { decide, RANKER } from "../../ranking/decide.ts";
import { differences } from "../../ranking/record.ts";
import { loadView } from "../cache/snapshot.ts";
import { currentState, ROUTING_VIEW } from "../state.ts";
import { pastCorpus } from "./catalog.ts";

/** Makes one recorded decision again, from the catalog, settings and state of its moment; or says why it cannot. */
export const decideAgain = Effect.fnUntraced(function* (injection: EventOf<"injection">, prompt?: EventOf<"prompt">) {
  const { basis, session } = injection;
  if (!basis) return { obstacle: "its inputs were not recorded" };
  if (!prompt) return { obstacle: "its prompt was erased or compacted" };
  const latest = (yield* currentState).state;
  const settings = latest.settings.get(basis.settings);
  const corpus = yield* pastCorpus(latest, basis.catalog);
  if (!settings || !corpus) return { obstacle: "its catalog or settings are no longer in the log" };

  const { state } = yield* loadView(ROUTING_VIEW, { upTo: basis.seen });
  const decision = decide({ corpus, state, settings, session, text: prompt.text, now: Date.parse(injection.at) });
  if (differences(injection, decision).length === 0) return { decision, corpus };
  const cause =
    basis.ranker === RANKER ? "history has been erased or changed since" : "another version of cuelog made it";
  return { decision, corpus, obstacle: `it no longer comes out the same: ${cause}` };
});
