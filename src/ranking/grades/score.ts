import { type Daily, within } from "../../projections/daily.ts";

export const WEIGHTS = { usage: 0.45, hitRate: 0.3, structure: 0.25 } as const;
export type Parts = Record<keyof typeof WEIGHTS, number>;

export const LETTERS = ["A", "B", "C", "D", "F"] as const;
export type Letter = (typeof LETTERS)[number];
const FROM = [0.8, 0.6, 0.4, 0.2, 0];

/** Use is full at this many picks in this many days. */
export const [BUSY_PICKS, BUSY_DAYS] = [3, 14];
/** Recency runs out after this many days, and a context that has gone as long without a pick is unused. */
export const IDLE_DAYS = 30;

export interface Use {
  readonly picks: number;
  readonly recent: number;
  readonly lastPick: number | undefined;
  /** The day of its last pick, or of the router's last connection to it. */
  readonly last: number | undefined;
}

export const useOf = (days: Daily | undefined, today: number, routed?: number): Use => {
  const lastPick = days?.at(-2);
  return {
    picks: within(days, today),
    recent: within(days, today, BUSY_DAYS),
    lastPick,
    last: routed === undefined ? lastPick : Math.max(routed, lastPick ?? routed),
  };
};

/** A third each for ever used, use of late, and recency. */
export const usageOf = ({ recent, last }: Use, today: number): number =>
  last === undefined
    ? 0
    : (1 + Math.min(1, recent / BUSY_PICKS) + Math.min(1, Math.max(0, 1 - (today - last) / IDLE_DAYS))) / 3;

export const scoreOf = ({ usage, hitRate, structure }: Parts): number =>
  WEIGHTS.usage * usage + WEIGHTS.hitRate * hitRate + WEIGHTS.structure * structure;

/** What was never used is D at best. */
export const letterOf = (score: number, used: boolean): Letter =>
  LETTERS[FROM.findIndex((from, index) => score >= from && (used || LETTERS[index]! >= "D"))]!;
