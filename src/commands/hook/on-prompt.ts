import * as Effect from "effect/Effect";
import { repairingCache } from "../../adapters/cache/repair.ts";
import { loadSettings } from "../../adapters/config.ts";
import { briefing, question } from "../../adapters/hosts/briefing.ts";
import { suggestionText } from "../../adapters/hosts/message.ts";
import { append } from "../../adapters/log/event-log.ts";
import { ownCommand } from "../../adapters/shell.ts";
import { LONG_TAIL } from "../../adapters/state.ts";
import { refreshInWorker } from "../../adapters/worker.ts";
import type { EventOf } from "../../events/event.ts";
import { promptKey } from "../../events/keys.ts";
import { requestOf } from "../../events/request.ts";
import { settingsDigest } from "../../events/settings.ts";
import type { Corpus } from "../../ranking/corpus.ts";
import { type Decision, decide, RANKER } from "../../ranking/decide.ts";
import { cardsOf, draftsOf } from "../../ranking/record.ts";
import { type Call, originOf } from "./call.ts";
import { inputsInTime } from "./inputs.ts";
import type { onSelection } from "./on-selection.ts";
import { orNoted } from "./optional.ts";

/** Logs the prompt first, so that it is kept whatever happens next; then decides, and logs the decision. */
export const onPrompt = (recall?: typeof onSelection) =>
  Effect.fnUntraced(function* (call: Call<"prompt">) {
    const { turn, selection } = call.signal;
    const { text, cut } = requestOf(call.signal.text);
    const origin = originOf(call);
    const key = turn === undefined ? undefined : promptKey(turn, text);
    const [prompt] = (yield* append({ type: "prompt", ...origin, key, text, cut: cut || undefined })) as [
      EventOf<"prompt">,
    ];
    const recalled = selection && recall ? yield* orNoted(recall(call, selection, prompt), "") : "";

    const degraded = { outcome: "silent", reason: "degraded", suggested: [], connected: null, candidates: [] } as const;
    const { drafts, message, tail } = yield* answer(call, prompt, recalled).pipe(
      repairingCache,
      Effect.tapCause(() => append({ type: "injection", ...origin, prompt: prompt.id, ...degraded })),
      // The log already says that those exchanges were shown.
      (routing) => (recalled ? orNoted(routing, { drafts: [], message: "", tail: 0 }) : routing),
    );
    yield* append(drafts);
    // The end of a turn usually sees to this, but not every host reports one.
    if (tail > 2 * LONG_TAIL) yield* refreshInWorker(call.place, 0);
    return [message, recalled].filter(Boolean).join("\n\n");
  });

const answer = Effect.fnUntraced(function* (call: Call<"prompt">, prompt: EventOf<"prompt">, beside: string) {
  const settings = yield* loadSettings;
  const { offer, state, seen, tail } = yield* inputsInTime(call.place);
  const { session, text, at } = prompt;
  const decision = decide({ corpus: offer.corpus, state, settings, session, text, now: Date.parse(at) });
  const message = yield* messageFor(call, decision, offer.corpus, beside);

  const basis = { ranker: RANKER, catalog: offer.catalog, settings: settingsDigest(settings), seen };
  const drafts = draftsOf(decision, prompt, { chars: message.length, basis });
  if (!state.settings.has(basis.settings))
    drafts.unshift({ type: "settings", settings: basis.settings, values: settings });
  return { drafts, message, tail };
});

const messageFor = Effect.fnUntraced(function* (
  { host, signal }: Call,
  decision: Decision,
  corpus: Corpus,
  beside: string,
) {
  const { outcome, connected, asked, suggested } = decision;
  const isNews = outcome === "connect" || decision.working.moment.session?.connection?.untold;
  const card = isNews && connected !== null ? corpus.find(connected, "knowledge") : undefined;
  const others = [
    asked ? yield* question(cardsOf(decision, asked), signal.session) : "",
    suggestionText(host, cardsOf(decision, suggested), suggested.length > 0 ? yield* ownCommand : ""),
  ];
  const profile = card ? yield* briefing(card, signal.session, [...others, beside].join("\n\n")) : "";
  return [...others, profile].filter(Boolean).join("\n\n");
});
