// Gathers what a simulation needs. It reads the log and the skill files, and writes nothing, not even a cache.
import * as Effect from "effect/Effect";
import type { Entry } from "../../events/catalog.ts";
import type { Event, EventOf } from "../../events/event.ts";
import { catalogs, latestCatalog, offeredBy, versions } from "../../projections/catalog.ts";
import { folder, stateOf } from "../../projections/projection.ts";
import { historyOf, inTimeOrder } from "../../ranking/what-if/history.ts";
import { scanCatalog } from "../catalog/scan.ts";
import { onDisk } from "../errors.ts";
import { HOSTS } from "../hosts/index.ts";
import { eventsIn } from "../log/read.ts";
import { withSegments } from "../log/segments.ts";
import { placeHere } from "../offer/place.ts";
import { loggedEntries, Versions } from "./corpora.ts";

const RECORDS = { versions, catalogs, latestCatalog };
const TODAY = "today ";
const EDITED = "+edited";

export interface Changes {
  /** What replaces part of an entry, by its name in lower case. */
  readonly edits: ReadonlyMap<string, Partial<Entry>>;
  readonly without: ReadonlySet<string>;
}

interface Source {
  readonly folder: string;
  /** Someone else's log: its own latest catalog is the better stand-in for a missing one. */
  readonly copied?: boolean;
  readonly until?: number | undefined;
}

export const loadWhatIf = Effect.fnUntraced(function* (
  { folder: logFolder, copied, until = Number.POSITIVE_INFINITY }: Source,
  changes?: Changes,
) {
  const places = yield* Effect.forEach(HOSTS, ({ name }) => placeHere(name));
  const placeOf = ({ host }: Event) => places.find((place) => place.host === host) ?? places[0]!;

  return yield* onDisk("read", logFolder, () =>
    withSegments(logFolder, (segments) => {
      const records = stateOf(RECORDS);
      const apply = folder(RECORDS, records);
      const events: Event[] = [];
      for (const event of eventsIn(segments)) {
        apply(event);
        if (event.type === "context" || event.type === "catalog" || Date.parse(event.at) > until) continue;
        // To routing, an exchange says only that a turn has ended.
        events.push(event.type === "exchange" ? { ...event, prompt: "", answer: "", files: [], symbols: [] } : event);
      }

      const offered = new Map<string, ReadonlySet<string> | undefined>();
      const onDiskToday = new Map<string, () => Entry>();
      const isWhole = (catalog: string | undefined): catalog is string => {
        if (catalog === undefined) return false;
        if (!offered.has(catalog)) {
          const set = offeredBy(records.catalogs, catalog);
          offered.set(catalog, set && [...set].every((version) => records.versions.has(version)) ? set : undefined);
        }
        return offered.get(catalog) !== undefined;
      };
      const catalogOf = (prompt: EventOf<"prompt">, recorded: string | undefined): string => {
        if (isWhole(recorded)) return recorded;
        const place = placeOf(prompt);
        const latest = records.latestCatalog.get(place.host);
        if (copied && isWhole(latest)) return latest;
        if (!offered.has(TODAY + place.host)) {
          const { found } = scanCatalog(place);
          for (const { version, card, body } of found) onDiskToday.set(version, () => ({ ...card, body: body() }));
          offered.set(TODAY + place.host, new Set(found.map(({ version }) => version)));
        }
        return TODAY + place.host;
      };

      const nameOf = (version: string) => records.versions.get(version) ?? onDiskToday.get(version)!().name;
      const names = new Map<string, Set<string>>();
      const offers = (catalog: string, name: string) => {
        if (!names.has(catalog)) names.set(catalog, new Set([...offered.get(catalog)!].map(nameOf)));
        return names.get(catalog)!.has(name);
      };
      const history = historyOf(inTimeOrder(events), { of: catalogOf, offers });

      const wanted = new Set([...offered.values()].flatMap((set) => [...(set ?? [])]));
      const index = new Versions(
        withEdits(entriesOf(loggedEntries(segments, wanted), onDiskToday, records.versions), changes),
      );
      const changed = (catalog: string) =>
        new Set(
          [...offered.get(catalog)!].flatMap((version) => {
            const name = nameOf(version).toLowerCase();
            return changes?.without.has(name) ? [] : version + (changes?.edits.has(name) ? EDITED : "");
          }),
        );
      const baseline = index.byCatalog((catalog) => offered.get(catalog));
      const candidate = changes?.edits.size || changes?.without.size ? index.byCatalog(changed) : baseline;
      return {
        history,
        names: [...new Set([...wanted].map(nameOf))],
        baseline: (catalog: string) => baseline(catalog)!,
        candidate: (catalog: string) => candidate(catalog)!,
      };
    }),
  );
});

type Entries = Iterable<[version: string, entry: Entry]>;

function* entriesOf(
  logged: Entries,
  onDiskToday: ReadonlyMap<string, () => Entry>,
  inLog: { has(version: string): boolean },
): Entries {
  yield* logged;
  for (const [version, entry] of onDiskToday) if (!inLog.has(version)) yield [version, entry()];
}

function* withEdits(entries: Entries, changes: Changes | undefined): Entries {
  for (const [version, entry] of entries) {
    yield [version, entry];
    const edit = changes?.edits.get(entry.name.toLowerCase());
    if (edit) yield [version + EDITED, { ...entry, ...edit }];
  }
}
