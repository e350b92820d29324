import type { Event, EventOf } from "../../events/event.ts";
import { continued, type Session, sessionKey, sessions } from "../../projections/sessions.ts";

/** A recorded prompt, and what was really chosen before the next. */
export interface Case {
  readonly prompt: EventOf<"prompt">;
  readonly catalog: string;
  /** No catalog was recorded for it, so today's stands in. */
  readonly assumed: boolean;
  readonly picked: string[];
  /** The picks that the router had not suggested. The others favour the weights that suggested them. */
  readonly unprompted: string[];
}

export interface History {
  /** By time, so that an imported month comes before the hooks' own events. */
  readonly events: readonly Event[];
  readonly cases: ReadonlyMap<Event, Case>;
}

export interface Catalogs {
  /** The catalog for a prompt, given the one that its decision recorded. */
  readonly of: (prompt: EventOf<"prompt">, recorded: string | undefined) => string;
  /** A host's built-in agents are picked too, but no router could rank them. */
  readonly offers: (catalog: string, name: string) => boolean;
}

export const inTimeOrder = (events: Iterable<Event>): Event[] =>
  Array.from(events, (event) => ({ event, time: Date.parse(event.at) }))
    .sort((a, b) => a.time - b.time)
    .map(({ event }) => event);

export const historyOf = (events: readonly Event[], catalogs: Catalogs): History => {
  const recorded = new Map<string, string | undefined>();
  for (const event of events) if (event.type === "injection") recorded.set(event.prompt, event.basis?.catalog);

  const cases = new Map<Event, Case>();
  const byId = new Map<string | undefined, Case>();
  const table = new Map<string, Session>();
  const raised = new Map<string | undefined, Set<string>>();
  for (const event of events) {
    const key = sessionKey(event);
    if (event.type === "prompt") {
      const catalog = catalogs.of(event, recorded.get(event.id));
      const one = { prompt: event, catalog, assumed: catalog !== recorded.get(event.id), picked: [], unprompted: [] };
      cases.set(event, one);
      byId.set(event.id, one);
    } else if (event.type === "injection") {
      for (const name of [...event.suggested, ...(event.asked ?? [])])
        raised.set(key, (raised.get(key) ?? new Set()).add(name));
    } else if (event.type === "pick" || (event.type === "connection" && event.by !== "router")) {
      const { question, prompt } = continued(table, event) ?? {};
      const name = event.context;
      const one = name === null ? undefined : byId.get((question?.names.includes(name) ? question : prompt)?.id);
      if (one && name !== null && !one.picked.includes(name) && catalogs.offers(one.catalog, name)) {
        one.picked.push(name);
        if (!raised.get(key)?.has(name)) one.unprompted.push(name);
      }
    }
    sessions(table, event, undefined);
  }
  return { events, cases };
};
