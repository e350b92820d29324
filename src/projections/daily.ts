/** Counts by day (see `dayOf`). Integer keys iterate in order, so sums do not depend on the order of the events. */
export type Daily = Record<number, number>;

export const addTo = (daily: Daily, day: number, count = 1): void => {
  daily[day] = (daily[day] ?? 0) + count;
};

/** The total of the `days` days that end with `today`. */
export const within = (daily: Daily, today: number, days = Number.POSITIVE_INFINITY): number => {
  let total = 0;
  for (const day in daily) if (today - Number(day) < days) total += daily[day]!;
  return total;
};

/** The total, with each day's count halved every `halfLifeDays`. */
export const decayed = (daily: Daily, today: number, halfLifeDays: number): number => {
  let total = 0;
  for (const day in daily) total += daily[day]! * 0.5 ** (Math.max(0, today - Number(day)) / halfLifeDays);
  return total;
};

/** The ids of the latest few events behind a figure, for `why` to point at. */
export const noting = (ids: readonly string[], id: string): string[] =>
  ids.at(-1) === id ? [...ids] : [...ids.slice(-2), id];

export const addAll = (daily: Daily, more: Readonly<Record<string, number>> = {}): void => {
  for (const day in more) addTo(daily, Number(day), more[day]);
};
