/** Counts by day (see `dayOf`): a day, its count, a later day, and so on. Sums do not depend on the order of the events. */
export type Daily = number[];

export const addTo = (daily: Daily, day: number, count = 1): void => {
  let at = daily.length;
  while (at > 0 && daily[at - 2]! > day) at -= 2;
  if (at > 0 && daily[at - 2] === day) daily[at - 1]! += count;
  else daily.splice(at, 0, day, count);
};

/** The total of the `days` days that end with `today`. */
export const within = (daily: Daily = [], today: number, days = Number.POSITIVE_INFINITY): number => {
  let total = 0;
  for (let at = 0; at < daily.length; at += 2) if (today - daily[at]! < days) total += daily[at + 1]!;
  return total;
};

/** The total, with each day's count halved every `halfLifeDays`. */
export const decayed = (daily: Daily = [], today: number, halfLifeDays: number): number => {
  let total = 0;
  for (let at = 0; at < daily.length; at += 2)
    total += daily[at + 1]! * 0.5 ** (Math.max(0, today - daily[at]!) / halfLifeDays);
  return total;
};

/** Each day with its count. */
export const daysOf = (daily: Daily): [day: number, count: number][] =>
  daily.flatMap((day, at): [number, number][] => (at % 2 === 0 ? [[day, daily[at + 1]!]] : []));

/** The ids of the latest few events behind a figure, for `why` to point at. */
export const noting = (ids: readonly string[], id: string): string[] =>
  ids.at(-1) === id ? [...ids] : [...ids.slice(-2), id];
