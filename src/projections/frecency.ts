import { dayOf } from "../events/time.ts";
import { addTo, type Daily, noting } from "./daily.ts";
import type { Projection } from "./projection.ts";

export interface Uses {
  days: Daily;
  events: string[];
}

/** How often each context was really chosen. Being shown, or connected by the router, earns nothing. */
export const frecency: Projection<Uses> = (table, event) => {
  const chosen = event.type === "pick" || (event.type === "connection" && event.by !== "router");
  const totals = event.type === "totals" && event.picks;
  if (!(chosen || totals) || event.context === null) return;
  const uses = table.get(event.context) ?? { days: [], events: [] };
  if (totals) for (const [day, count] of Object.entries(totals)) addTo(uses.days, Number(day), count);
  else addTo(uses.days, dayOf(event.at));
  uses.events = noting(uses.events, event.id);
  table.set(event.context, uses);
};
