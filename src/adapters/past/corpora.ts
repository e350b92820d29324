import type { Entry } from "../../events/catalog.ts";
import { buildPack, MAX_PACK } from "../../ranking/build-pack.ts";
import { Corpus } from "../../ranking/corpus.ts";
import type { Pack } from "../../ranking/pack.ts";
import { eventsOf, ofTypes } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";

/** The context versions that the log holds, each once. */
export function* loggedEntries(segments: readonly Segment[], wanted?: ReadonlySet<string>): Generator<[string, Entry]> {
  const met = new Set<string>();
  for (const { event } of eventsOf(segments, ofTypes("context"))) {
    if (event.type !== "context" || met.has(event.version) || wanted?.has(event.version) === false) continue;
    met.add(event.version);
    yield [event.version, event.entry];
  }
}

/** Context versions, indexed once. Any catalog of them is then a mask over the same index. */
export class Versions {
  private readonly packs: { pack: Pack; versions: string[] }[] = [];

  constructor(entries: Iterable<[version: string, entry: Entry]>) {
    const source = entries[Symbol.iterator]();
    for (let next = source.next(); !next.done; ) {
      const versions: string[] = [];
      const batch = function* () {
        for (; !next.done && versions.length < MAX_PACK; next = source.next()) {
          versions.push(next.value[0]);
          yield next.value[1];
        }
      };
      this.packs.push({ pack: buildPack(batch()), versions });
    }
  }

  /** Looks up catalogs, each made once. One that lacks a version is undefined. */
  byCatalog(offeredBy: (catalog: string) => ReadonlySet<string> | undefined): (catalog: string) => Corpus | undefined {
    const made = new Map<string, Corpus | undefined>();
    return (catalog) => {
      if (!made.has(catalog)) {
        // Catalogs come and go in order, so only the latest few are worth their memory.
        if (made.size === 64) made.delete(made.keys().next().value!);
        const offered = offeredBy(catalog);
        const corpus = offered && this.corpusOf(offered);
        made.set(catalog, corpus?.size === offered?.size ? corpus : undefined);
      }
      return made.get(catalog);
    };
  }

  /** The corpus of these versions, less any that were not indexed. */
  corpusOf(offered: ReadonlySet<string>): Corpus {
    return new Corpus(
      this.packs.map(({ pack, versions }) => ({
        pack,
        live: Uint8Array.from(versions, (one) => Number(offered.has(one))),
      })),
    );
  }
}
