import type { Draft, EventOf } from "../../events/event.ts";
import { changeBetween, offeredBy } from "../catalog.ts";
import type { State } from "../routing.ts";
import type { MakePass } from "./pass.ts";

/** Catalogs that nothing refers to go, and so do the versions that only they offered. */
export const catalogPass: MakePass = (horizon) => {
  const recorded = new Map<string, EventOf<"catalog">>();
  /** The contexts whose first sighting would go with a dropped event. */
  const thinned = new Set<string>();
  const versions = new Set(horizon.versions);
  let survivors: Draft[] | undefined;

  // Their bases may be gone, so each is written anew as a change to the one before it.
  const surviving = ({ catalogs, latestCatalog }: State): Draft[] => {
    const latest = [...latestCatalog.keys()].map((host) => latestCatalog.get(host));
    let previous: { catalog: string; offered: Set<string> } | undefined;
    return [...recorded.values()].flatMap(({ id, at, host, catalog }) => {
      const offered = (horizon.catalogs.has(catalog) || latest.includes(catalog)) && offeredBy(catalogs, catalog);
      if (!offered) return [];
      for (const version of offered) versions.add(version);
      const change = changeBetween(previous, offered);
      previous = { catalog, offered };
      return { type: "catalog", id, at, host, catalog, ...change };
    });
  };

  return {
    takes: ["context", "catalog"],
    see(event) {
      if (event.type === "catalog" && !recorded.has(event.catalog)) recorded.set(event.catalog, event);
      if (event.type === "totals" && event.found) thinned.add(event.context);
    },
    keeps(event, end) {
      if (event.type !== "context") return false;
      survivors ??= surviving(end);
      if (!versions.has(event.version)) thinned.add(event.entry.name);
      return versions.has(event.version);
    },
    adds: (end) => [
      ...(survivors ?? surviving(end)),
      ...[...thinned].map((context): Draft => ({ type: "totals", context, found: end.found.get(context) })),
    ],
  };
};
