// The editor panel's path. The prompt hook loads this only for a prompt that comes with a selection.
import * as Effect from "effect/Effect";
import { repairingCache } from "../../adapters/cache/repair.ts";
import { loadSettings } from "../../adapters/config.ts";
import type { Selection } from "../../adapters/hosts/host.ts";
import { append } from "../../adapters/log/event-log.ts";
import { recallText } from "../../adapters/recall/message.ts";
import { repositoryOf } from "../../adapters/recall/repository.ts";
import { anchorOf } from "../../adapters/recall/selected.ts";
import { selectionDraft } from "../../adapters/recall/selection-event.ts";
import { memoryInTime } from "../../adapters/recall/view.ts";
import { ownCommand } from "../../adapters/shell.ts";
import type { EventOf } from "../../events/event.ts";
import { selectionKey } from "../../events/keys.ts";
import { type Anchor, symbolOf } from "../../ranking/anchor.ts";
import { decideRecall, type Outcome } from "../../ranking/recall-decision.ts";
import { type Call, msLeftOf, originOf } from "./call.ts";
import { orNoted } from "./optional.ts";

/** How long a prompt may wait for missing recall indexes. What is left of the prompt's limit is for routing. */
const LIMIT_MS = 1500;

const silent = (reason: Outcome["reason"]): { outcome: Outcome; text: string } => ({ outcome: { reason }, text: "" });

const search = Effect.fnUntraced(
  function* (place: string, anchor: Anchor, { at, text: question, session }: EventOf<"prompt">) {
    const scope = { place, now: Date.parse(at), days: (yield* loadSettings)["windows.recallDays"] };
    const memory = yield* memoryInTime(msLeftOf(LIMIT_MS));
    const { outcome, recalled } = decideRecall(memory, scope, { anchor, question, session });
    const subject = { symbol: symbolOf(anchor) ?? anchor.path, file: anchor.path, words: "the words of this request" };
    return { outcome, text: recallText(recalled, subject[outcome.by ?? "words"], yield* ownCommand) };
  },
  repairingCache,
  (effect) => orNoted(effect, silent("degraded")),
);

/** Decides on recall, logs the selection with that decision, and returns the text for the model. */
export const onSelection = Effect.fnUntraced(function* (
  call: Call<"prompt">,
  selection: Selection,
  prompt: EventOf<"prompt">,
) {
  const repository = repositoryOf(call.place.project);
  const anchor = anchorOf(repository, selection);
  const draft = selectionDraft(repository, selection, anchor, prompt.text);
  const recalled = draft.intent !== "neither";
  const { outcome, text } = recalled ? yield* search(repository.place, anchor, prompt) : silent("not-asked");
  const key = call.signal.turn === undefined ? undefined : selectionKey(call.signal.turn, selection.file);
  yield* append({ ...draft, ...originOf(call), at: prompt.at, key, prompt: prompt.id, recalled, ...outcome });
  return text;
});
