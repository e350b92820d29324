// Some hosts report no picks, only words and shell commands that may be one. The catalog settles which are.
import { realpathSync } from "node:fs";
import * as Effect from "effect/Effect";
import { repairingCache } from "../../adapters/cache/repair.ts";
import type { Place } from "../../adapters/catalog/stamp.ts";
import { unlessMissing } from "../../adapters/files.ts";
import type { Signal } from "../../adapters/hosts/host.ts";
import { openOffer } from "../../adapters/offer/offer.ts";
import type { Corpus } from "../../ranking/corpus.ts";
import { nameKey } from "../../ranking/fields.ts";
import { inputsInTime } from "./inputs.ts";

/** The contexts on offer, even if a file has changed since they were indexed. */
export const corpusInTime = (place: Place) =>
  openOffer(place).pipe(
    Effect.flatMap((offer) => (offer ? Effect.succeed(offer) : Effect.map(inputsInTime(place), ({ offer }) => offer))),
    Effect.map(({ corpus }) => corpus),
  );

const isTentative = (signal: Signal): signal is Signal & { type: "pick" } =>
  signal.type === "pick" && signal.tentative === true;

const SKILL_FOLDER = /[/\\]\.(?:agents|codex)[/\\]skills[/\\]/;

const realOf = (path: string) => unlessMissing(() => realpathSync.native(path));

const cardOf = (corpus: Corpus, { name, kind, file }: Signal & { type: "pick" }) => {
  const real = file && realOf(file);
  // A relative path may lead nowhere from here: the host does not say in which folder the command ran.
  if (!real) return corpus.find(name, kind);
  const same = corpus
    .entriesWith(nameKey(name))
    .map((entry) => corpus.card(entry))
    .find(({ path }) => realOf(path) === real);
  // Another installed copy is the same skill; a file elsewhere is only being worked on.
  return same ?? (SKILL_FOLDER.test(file) ? corpus.find(name, kind) : undefined);
};

/** The signals, with each tentative pick either dropped or given the catalog's name. */
export const confirmed = (place: Place, signals: readonly Signal[]) =>
  !signals.some(isTentative)
    ? Effect.succeed(signals)
    : corpusInTime(place).pipe(
        Effect.map((corpus) =>
          signals.flatMap((signal): Signal[] => {
            if (!isTentative(signal)) return [signal];
            const card = cardOf(corpus, signal);
            return card ? [{ ...signal, name: card.name }] : [];
          }),
        ),
        repairingCache,
        // The prompt that came with them is still to be logged.
        Effect.catchCause(() => Effect.succeed(signals.filter((signal) => !isTentative(signal)))),
      );
