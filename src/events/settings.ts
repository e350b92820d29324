import * as Schema from "effect/Schema";
import { digest } from "./digest.ts";
import { event, Name } from "./envelope.ts";

const number = (initial: number, minimum: number, maximum: number, about: string) => ({
  initial,
  about,
  range: { minimum, maximum, whole: false },
  schema: Schema.Finite.check(Schema.isBetween({ minimum, maximum })),
});

const count = (initial: number, minimum: number, maximum: number, about: string) => ({
  initial,
  about,
  range: { minimum, maximum, whole: true },
  schema: Schema.Int.check(Schema.isBetween({ minimum, maximum })),
});

const choice = <const Choices extends readonly [string | boolean, ...(string | boolean)[]]>(
  choices: Choices,
  about: string,
) => ({ initial: choices[0], about, choices, schema: Schema.Literals(choices) });

/** Every setting, with its default (a choice's first) and its range. docs/ranking.md says what set each weight. */
export const SETTINGS = {
  mode: choice(["auto", "ask", "manual"], "auto connects a clear leader, ask always asks first, manual never routes"),
  "gate.confidence": number(0.5, 0, 1, "How sure the router must be before it speaks"),
  "suggest.max": count(3, 1, 3, "The most contexts suggested for one prompt"),
  "suggest.ratio": number(0.5, 0, 1, "The share of the leader's words that a further suggestion needs"),
  "words.name": number(3, 0, 20, "Weight of a word in a context's name"),
  "words.description": number(1, 0, 20, "Weight of a word in its description"),
  "words.headings": number(0.25, 0, 20, "Weight of a word in its headings"),
  "words.body": number(0.25, 0, 20, "Weight of a word in its body"),
  "words.phrase": number(0.3, 0, 2, "Weight of two words in a row, against one word"),
  "words.k1": number(1.5, 0.1, 20, "How slowly repeats of a word stop counting"),
  "words.b": number(0.9, 0, 1, "How much a long body is discounted"),
  "words.summaryB": number(0.5, 0, 1, "How much a long name or description is discounted"),
  "words.exclusion": number(1, 0, 5, "Weight against a context of a word that its description says it is not for"),
  "words.background": number(0.4, 0, 1, "How much a word's rarity comes from skills at large, not this catalog"),
  "words.nameMix": number(0.2, 0, 1, "The name-token score's share of the mix with BM25F"),
  "learn.weight": number(1.3, 0, 20, "Weight of a word learned from your prompts; 0 turns learning off"),
  "frecency.maxBoost": number(1.25, 1, 3, "The most that use can multiply a score by"),
  "frecency.halfLifeDays": number(14, 0.1, 3650, "Days after which a use counts half"),
  "incumbent.boost": number(1.35, 1, 3, "The connected context's head start"),
  "hitRate.min": number(0.85, 0.1, 1, "The multiplier of a context that is never picked when shown"),
  "hitRate.max": number(1.15, 1, 3, "The multiplier of one that always is"),
  "hitRate.minShowings": count(3, 1, 1000, "With fewer showings, the rate is taken as one half"),
  "hitRate.days": count(30, 1, 3650, "Days over which the rate is counted"),
  "decline.min": number(0.6, 0.1, 1, "The least that declines can multiply a score by"),
  "decline.halfLifeDays": number(14, 0.1, 3650, "Days after which a decline counts half"),
  "hints.max": number(1.5, 1, 5, "The cap on all hints together"),
  "nearTie.ratio": number(0.8, 0, 1, "A knowledge context this close to the leader makes a question"),
  "windows.sessionHours": count(24, 1, 8760, "Idle hours after which a session's shown set is empty"),
  "windows.routingDays": count(30, 1, 36500, "Days for which prompts, decisions and selections are kept"),
  "windows.learnDays": count(180, 1, 36500, "Days for which learned words are kept"),
  "windows.recallDays": count(365, 1, 36500, "Days for which exchanges are kept for recall"),
  "compact.auto": choice([true, false], "Apply the windows to the log about once a day"),
} as const;

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { readonly [Key in SettingKey]: (typeof SETTINGS)[Key]["schema"]["Type"] };

export const DEFAULTS = Object.fromEntries(
  Object.entries(SETTINGS).map(([key, { initial }]) => [key, initial]),
) as Settings;

export const settingsDigest = (settings: Settings): string => digest(JSON.stringify(settings));

export const SettingsEvent = event("settings", "The value of every setting, written once for each distinct set.", {
  settings: Name,
  values: Schema.Record(Schema.String, Schema.Union([Schema.Finite, Schema.String, Schema.Boolean])),
});
