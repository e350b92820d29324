export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Whole UTC days since 1970. Windows and decay count in these, so daily totals lose nothing. */
export const dayOf = (time: number | string): number =>
  Math.floor((typeof time === "string" ? Date.parse(time) : time) / DAY);

export const isoOf = (time: number): string => new Date(time).toISOString();

/** A day as `2026-03-01`. */
export const dateOf = (day: number): string => isoOf(day * DAY).slice(0, 10);
