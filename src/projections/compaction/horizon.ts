import type { Event } from "../../events/event.ts";
import { DEFAULTS, type Settings } from "../../events/settings.ts";
import { dayOf, HOUR } from "../../events/time.ts";
import { ANSWER_WITHIN, sessionKey } from "../sessions.ts";

/** What the rest of the log, and the future, still need from its sealed start. */
export interface Horizon {
  /** Sessions that go on in the rest of the log. */
  readonly sessions: ReadonlySet<string>;
  /** Any other session that was last active before this time is idle. */
  readonly idleBefore: number;
  readonly catalogs: ReadonlySet<string>;
  readonly versions: ReadonlySet<string>;
  /** The last days whose lessons and exchanges no decision can use. */
  readonly learnedUntil: number;
  readonly recalledUntil: number;
}

/**
 * A decision that stays must still come out the same, so its own day and its own windows count, as well as today's.
 * `recorded` has every settings event; `offered` names the catalogs that hooks may be about to use.
 */
export const horizonOf = (
  rest: Iterable<Event>,
  {
    now,
    settings,
    recorded,
    offered,
  }: { now: number; settings: Settings; recorded: Iterable<Event>; offered: Iterable<string> },
): Horizon => {
  const known = new Map<string, Settings>();
  for (const event of recorded)
    if (event.type === "settings") known.set(event.settings, { ...DEFAULTS, ...event.values });
  const horizon = {
    sessions: new Set<string>(),
    idleBefore: now - Math.max(ANSWER_WITHIN, settings["windows.sessionHours"] * HOUR),
    catalogs: new Set(offered),
    versions: new Set<string>(),
    learnedUntil: dayOf(now) - settings["windows.learnDays"],
    recalledUntil: dayOf(now) - settings["windows.recallDays"],
  };
  for (const event of rest) {
    horizon.sessions.add(sessionKey(event) ?? "");
    if (event.type === "catalog") {
      if (event.base) horizon.catalogs.add(event.base);
      for (const version of event.add) horizon.versions.add(version);
    } else if (event.type === "injection" && event.basis) {
      horizon.catalogs.add(event.basis.catalog);
      const days = (known.get(event.basis.settings) ?? settings)["windows.learnDays"];
      horizon.learnedUntil = Math.min(horizon.learnedUntil, dayOf(event.at) - days);
    } else if (event.type === "selection" && event.recalled && !event.imported) {
      horizon.recalledUntil = Math.min(horizon.recalledUntil, dayOf(event.at) - settings["windows.recallDays"]);
    }
  }
  return horizon;
};
