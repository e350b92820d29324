import * as Result from "effect/Result";
import { DAY, dateOf, dayOf, HOUR } from "./time.ts";

const UNITS: Record<string, number> = { m: HOUR / 60, h: HOUR, d: DAY, w: 7 * DAY };
const AGO = /^(\d{1,5}) ?(?:(m)(?:ins?|inutes?)?|(h)(?:ours?)?|(d)(?:ays?)?|(w)(?:eeks?)?)(?: ago)?$/;
const MOMENT = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[t ](\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?)? ?(z|utc|[+-]\d\d:?\d\d)?$/;

/** A time as people type it: `2026-03-01`, `2026-03-01 09:30`, `3d`, `yesterday`. Without an offset it is UTC. */
export const parseTime = (typed: string, now: number): Result.Result<number, string> => {
  const text = typed.trim().toLowerCase();
  if (text === "now") return Result.succeed(now);
  if (text === "today" || text === "yesterday") return Result.succeed((dayOf(now) - Number(text !== "today")) * DAY);
  const [, count, ...units] = AGO.exec(text) ?? [];
  if (count) return Result.succeed(now - Number(count) * UNITS[units.join("")]!);

  const [, year, month = "", day = "", hour = "", minute = "00", second = ":00", zone = "z"] = MOMENT.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const time = Date.parse(`${date}T${hour.padStart(2, "0")}:${minute}${second}${/\d/.test(zone) ? zone : "Z"}`);
  if (year && !Number.isNaN(time) && dateOf(dayOf(date)) === date) return Result.succeed(time);
  return Result.fail(
    `"${typed}" is not a time; write the year first (2026-03-01, 2026-03-01T09:30Z) or an age (2h, 3d)`,
  );
};
