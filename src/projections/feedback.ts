import { dayOf } from "../events/time.ts";
import { addTo, noting } from "./daily.ts";
import type { Uses } from "./frecency.ts";
import type { Projection, Table } from "./projection.ts";

/** How often each context was turned down. */
export const declines: Projection<Uses> = (table, event) => {
  if (event.type !== "decline") return;
  const { days, events } = table.get(event.context) ?? { days: [], events: [] };
  addTo(days, dayOf(event.at));
  table.set(event.context, { days, events: noting(events, event.id) });
};

/** For a muted context, the id of the event that muted it. */
export const mutes: Projection<string | null> = (table, event) => {
  if (event.type === "mute") table.set(event.context, event.undo ? null : event.id);
};

export interface Alias {
  readonly context: string;
  readonly phrase: string;
}

/** The user's aliases are few and every prompt is checked for all, so they share one key. */
export const ALL_ALIASES = "all";

export const aliases: Projection<Alias[]> = (table, event) => {
  if (event.type !== "alias") return;
  const { context, phrase } = event;
  const known = aliasFor(table, phrase);
  const others = (table.get(ALL_ALIASES) ?? []).filter((alias) => alias !== known);
  table.set(ALL_ALIASES, event.undo ? others : [...others, { context, phrase }]);
};

export const aliasFor = (table: Table<Alias[]>, phrase: string): Alias | undefined =>
  table.get(ALL_ALIASES)?.find((alias) => alias.phrase.toLowerCase() === phrase.toLowerCase());
