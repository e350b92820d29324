import * as Effect from "effect/Effect";
import { repairingCache } from "../../adapters/cache/repair.ts";
import { briefing } from "../../adapters/hosts/briefing.ts";
import { append } from "../../adapters/log/event-log.ts";
import { primer } from "../../adapters/recall/primer.ts";
import { ownCommand } from "../../adapters/shell.ts";
import { excerpt } from "../../events/request.ts";
import { type Call, originOf } from "./call.ts";
import { inputsInTime, keepUp } from "./inputs.ts";
import { keepRecallUp } from "./optional.ts";

export const onStart = Effect.fnUntraced(function* (call: Call<"start">) {
  yield* append({ type: "session", ...originOf(call), source: excerpt(call.signal.source, 100) });
  yield* keepUp(call.place);
  yield* keepRecallUp;
  // Gemini CLI glues this text to the front of the first prompt, and a slash command there is then not expanded.
  const lesson = call.host.name === "gemini" ? "" : primer(yield* ownCommand);
  const profile = call.signal.source === "compact" ? yield* repairingCache(briefAgain(call, lesson)) : "";
  return [lesson, profile].filter(Boolean).join("\n\n");
});

/** The host's summary has lost the connected context's profile. */
const briefAgain = Effect.fnUntraced(function* ({ place, signal }: Call<"start">, beside: string) {
  const { offer, state } = yield* inputsInTime(place);
  const connection = state.sessions.get(signal.session)?.connection;
  const card = connection && offer.corpus.find(connection.name, "knowledge");
  return card ? yield* briefing(card, signal.session, beside) : "";
});
