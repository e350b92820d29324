import { catalogs, latestCatalog, settings, versions } from "./catalog.ts";
import { aliases, declines, mutes } from "./feedback.ts";
import { frecency } from "./frecency.ts";
import { found, lessons, listings, routed } from "./history.ts";
import { hitRates } from "./hit-rates.ts";
import { learned } from "./learning.ts";
import type { StateOf } from "./projection.ts";
import { sessions } from "./sessions.ts";

/** Everything that a decision is made from. `sessions` is last, so that the others see it as it was before an event. */
export const ROUTING = {
  versions,
  catalogs,
  latestCatalog,
  settings,
  frecency,
  hitRates,
  declines,
  mutes,
  aliases,
  learned,
  lessons,
  found,
  routed,
  listings,
  sessions,
};

export type State = StateOf<typeof ROUTING>;
