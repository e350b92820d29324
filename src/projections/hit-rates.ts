import { dayOf } from "../events/time.ts";
import { addTo, type Daily, noting } from "./daily.ts";
import type { Projection } from "./projection.ts";
import { continued, type WithSessions } from "./sessions.ts";

export interface Showings {
  shown: Daily;
  /** Showings that a pick followed, by the day of the showing. */
  hits: Daily;
  events: string[];
}

/** How often each context was suggested, and how often then picked. A pick credits, once, the showing before it. */
export const hitRates: Projection<Showings, WithSessions> = (table, event, { sessions }) => {
  const count = (name: string, column: "shown" | "hits", day: number, times = 1) => {
    const showings = table.get(name) ?? { shown: [], hits: [], events: [] };
    addTo(showings[column], day, times);
    showings.events = noting(showings.events, event.id);
    table.set(name, showings);
  };
  if (event.type === "injection") {
    for (const name of event.suggested) count(name, "shown", dayOf(event.at));
  } else if (event.type === "pick") {
    const showing = continued(sessions, event)?.open.find(({ name }) => name === event.context);
    if (showing) count(showing.name, "hits", showing.day);
  } else if (event.type === "totals") {
    for (const column of ["shown", "hits"] as const) {
      for (const [day, times] of Object.entries(event[column] ?? {})) count(event.context, column, Number(day), times);
    }
  }
};
