import type { Settings } from "../events/settings.ts";
import { type Daily, decayed, within } from "../projections/daily.ts";
import type { State } from "../projections/routing.ts";
import type { Session } from "../projections/sessions.ts";

export interface Moment {
  readonly state: State;
  readonly settings: Settings;
  readonly session: Session | undefined;
  readonly today: number;
}

/** A multiplier of a context's score, and the latest events behind it. */
type Hint = (name: string, moment: Moment) => { readonly factor: number; readonly events?: readonly string[] };

/** From 0 towards 1: the first use counts most, and the fiftieth hardly at all. */
const saturating = (days: Daily | undefined, today: number, halfLifeDays: number): number => {
  const weight = decayed(days, today, halfLifeDays);
  return weight / (weight + 1);
};

/** Picked over shown inside the window. With too few showings to tell, `rate` is one half. */
export const hitRateOf = (name: string, { state, settings, today }: Omit<Moment, "session">) => {
  const showings = state.hitRates.get(name);
  const shown = within(showings?.shown, today, settings["hitRate.days"]);
  const hits = within(showings?.hits, today, settings["hitRate.days"]);
  return { shown, hits, rate: shown < settings["hitRate.minShowings"] ? 0.5 : hits / shown, events: showings?.events };
};

export const HINTS = {
  frecency: (name, { state, settings, today }) => {
    const uses = state.frecency.get(name);
    const use = saturating(uses?.days, today, settings["frecency.halfLifeDays"]);
    return { factor: 1 + (settings["frecency.maxBoost"] - 1) * use, events: uses?.events };
  },

  incumbent: (name, { session, settings }) =>
    session?.connection?.name === name
      ? { factor: settings["incumbent.boost"], events: [session.connection.event] }
      : { factor: 1 },

  hitRate: (name, moment) => {
    const { rate, events } = hitRateOf(name, moment);
    const { "hitRate.min": min, "hitRate.max": max } = moment.settings;
    // One half is neutral even if the bounds are not even.
    return { factor: 1 + (rate - 0.5) * 2 * (rate < 0.5 ? 1 - min : max - 1), events };
  },

  decline: (name, { state, settings, today }) => {
    const declines = state.declines.get(name);
    const dislike = saturating(declines?.days, today, settings["decline.halfLifeDays"]);
    return { factor: 1 - (1 - settings["decline.min"]) * dislike, events: declines?.events };
  },
} satisfies Record<string, Hint>;

export type HintName = keyof typeof HINTS;
export type Hints = Record<HintName, ReturnType<Hint>>;

const NAMES = Object.keys(HINTS) as HintName[];

export const hintsFor = (name: string, moment: Moment): Hints => {
  const hints = {} as Hints;
  for (const hint of NAMES) hints[hint] = HINTS[hint](name, moment);
  return hints;
};

/** The hints' product, held between the cap and its inverse. */
export const boostOf = (hints: Partial<Hints>, { "hints.max": cap }: Settings): number => {
  const product = NAMES.reduce((boost, hint) => boost * (hints[hint]?.factor ?? 1), 1);
  return Math.min(cap, Math.max(1 / cap, product));
};
