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
  "words.name": number(4, 0, 20, "Weight of a word in a context's name"),
  "words.description": number(1, 0, 20, "Weight of a word in its description"),
  "words.body": number(0.25, 0, 20, "Weight of a word in its body"),
  "words.k1": number(2.5, 0.1, 20, "How slowly repeats of a word stop counting"),
  "words.b": number(0.9, 0, 1, "How much a long text is discounted"),
  "words.nameMix": number(0.4, 0, 1, "The name-token score's share of the mix with BM25F"),
  "windows.sessionHours": count(24, 1, 8760, "Idle hours after which a session's shown set is empty"),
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
