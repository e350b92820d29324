import type { SettingKey, Settings } from "../../events/settings.ts";
import type { State } from "../../projections/routing.ts";
import { compareText } from "../corpus.ts";
import { boostOf, hintsFor } from "../hints.ts";
import { rounded } from "../record.ts";

export const settingsChanged = (before: Settings, after: Settings) =>
  (Object.keys(after) as SettingKey[]).flatMap((key) =>
    before[key] === after[key] ? [] : { key, from: before[key], to: after[key] },
  );

/** The contexts whose hints differ under other settings, the largest change first. */
export const boostsMoved = (state: State, today: number, before: Settings, after: Settings) => {
  const boost = (name: string, settings: Settings) =>
    rounded(boostOf(hintsFor(name, { state, settings, today, session: undefined }), settings));
  return [...new Set([...state.frecency.keys(), ...state.hitRates.keys(), ...state.declines.keys()])]
    .map((name) => ({ name, from: boost(name, before), to: boost(name, after) }))
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from) || compareText(a.name, b.name));
};
