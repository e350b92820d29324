import type { EventOf } from "../events/event.ts";
import { DEFAULTS, type Settings } from "../events/settings.ts";
import type { Projection, Table } from "./projection.ts";

/** The name of each context version that the log holds. The texts stay in the log. */
export const versions: Projection<string> = (table, event) => {
  if (event.type === "context") table.set(event.version, event.entry.name);
};

export type Change = Pick<EventOf<"catalog">, "base" | "add" | "remove">;

/** Each catalog, as a change to an earlier one. The first record stands, so a chain of bases cannot loop. */
export const catalogs: Projection<Change> = (table, event) => {
  if (event.type !== "catalog" || table.has(event.catalog)) return;
  if (event.base !== undefined && !table.has(event.base)) return;
  table.set(event.catalog, { base: event.base, add: event.add, remove: event.remove });
};

/** The catalog that each host was last found to offer. */
export const latestCatalog: Projection<string> = (table, event) => {
  if (event.type === "catalog") table.set(event.host ?? "", event.catalog);
};

/** A catalog and its bases, newest first. */
export const lineage = (table: Table<Change>, catalog: string): string[] => {
  const chain: string[] = [];
  for (let id: string | undefined = catalog; id !== undefined && table.has(id); id = table.get(id)?.base)
    chain.push(id);
  return chain;
};

/** The versions that a catalog offers, or undefined if the log does not hold it. */
export const offeredBy = (table: Table<Change>, catalog: string): Set<string> | undefined => {
  if (!table.has(catalog)) return undefined;
  const offered = new Set<string>();
  for (const id of lineage(table, catalog).reverse()) {
    const { add, remove } = table.get(id)!;
    for (const version of remove) offered.delete(version);
    for (const version of add) offered.add(version);
  }
  return offered;
};

/** A catalog as a change to another or, if that is no shorter, whole. */
export const changeBetween = (
  base: { catalog: string; offered: ReadonlySet<string> } | undefined,
  offered: ReadonlySet<string>,
): Change => {
  const whole = { add: [...offered], remove: [] };
  if (!base) return whole;
  const add = whole.add.filter((version) => !base.offered.has(version));
  const remove = [...base.offered].filter((version) => !offered.has(version));
  return add.length + remove.length < offered.size ? { base: base.catalog, add, remove } : whole;
};

/** Each recorded set of settings, by its digest. */
export const settings: Projection<Settings> = (table, event) => {
  if (event.type === "settings") table.set(event.settings, { ...DEFAULTS, ...event.values });
};
