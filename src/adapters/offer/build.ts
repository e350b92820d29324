import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Entry, versionOf } from "../../events/catalog.ts";
import { digest } from "../../events/digest.ts";
import { DAY, HOUR } from "../../events/time.ts";
import { buildPack } from "../../ranking/build-pack.ts";
import { withShelf } from "../cache/open.ts";
import { writeShelf } from "../cache/shelf.ts";
import { type Memo, type Scan, scanCatalog } from "../catalog/scan.ts";
import type { Place } from "../catalog/stamp.ts";
import { filesIn, finishedIn, isDraft, replaceFile } from "../files.ts";
import { cacheFolder, cacheRoot } from "../folders.ts";
import { offerPath, offersFolder } from "./offer.ts";
import { packsFolder, storePack, versionsIn } from "./stored-pack.ts";

export type Found = Scan["found"][number];

/** Each pack costs the hook a read for every word of a prompt. */
const MAX_REUSED_PACKS = 4;

export class ChangedWhileRead extends Error {}

/** The whole entry. What is indexed and what is logged must be the very text that its version names. */
export const entryOf = ({ card, version, body: read }: Found): Entry => {
  const body = read();
  if (versionOf(card, digest(body)) !== version) throw new ChangedWhileRead(`${card.path} changed while it was read`);
  return { ...card, body };
};

export const catalogOf = (versions: readonly string[]): string => digest(versions.toSorted().join());

/** Scans a place, indexes what no pack holds yet, and stores the offer. */
export const buildOffer = (place: Place): readonly Found[] => {
  const memoPath = join(cacheFolder(place.data), `${place.host}.memo`);
  const { found, watched, memo } = scanCatalog(
    place,
    withShelf(memoPath, (shelf) => shelf?.json<Memo>("memo")),
  );
  replaceFile(memoPath, (fd) => writeShelf(fd, [["memo", JSON.stringify(memo)]]));

  const wanted = new Map(found.map((item) => [item.version, item]));
  const parts = reusablePacks(place.data, wanted);
  if (wanted.size > 0) {
    const versions = [...wanted.keys()];
    const name = catalogOf(versions);
    storePack(join(packsFolder(place.data), name), versions, () => buildPack(entriesOf(wanted.values())));
    parts.push({ name, live: new Uint8Array(versions.length).fill(1) });
  }
  replaceFile(offerPath(place), (fd) =>
    writeShelf(fd, [
      ["catalog", JSON.stringify(catalogOf(found.map(({ version }) => version)))],
      ["packs", JSON.stringify(parts.map(({ name }) => name))],
      ["watched", JSON.stringify(watched)],
      ...parts.map(({ name, live }) => [`live/${name}`, live] as const),
    ]),
  );
  sweep(place.data);
  return found;
};

function* entriesOf(found: Iterable<Found>): Iterable<Entry> {
  for (const item of found) yield entryOf(item);
}

/** Takes the largest stored packs that are at least half wanted, and strikes what they hold from `wanted`. */
const reusablePacks = (data: string, wanted: Map<string, Found>) => {
  const stored = finishedIn(packsFolder(data))
    .map((name) => ({ name, versions: withShelf(join(packsFolder(data), name), (s) => (s ? versionsIn(s) : [])) }))
    .sort((a, b) => b.versions.length - a.versions.length);
  const parts: { name: string; live: Uint8Array }[] = [];
  for (const { name, versions } of stored) {
    const useful = versions.filter((version) => wanted.has(version)).length;
    if (parts.length === MAX_REUSED_PACKS || useful === 0 || useful < versions.length / 2) continue;
    parts.push({ name, live: Uint8Array.from(versions, (version) => Number(wanted.delete(version))) });
  }
  return parts;
};

/** Removes old offers, packs that no offer uses, the drafts of killed writers, and the caches of other builds. */
const sweep = (data: string): void => {
  const removeOlder = (age: number, folder: string, keep: (name: string) => boolean) => {
    for (const path of filesIn(folder).flatMap((name) => (keep(name) ? [] : join(folder, name)))) {
      const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - modified > age) rmSync(path, { recursive: true, force: true });
    }
  };
  removeOlder(30 * DAY, offersFolder(data), () => false);
  const used = finishedIn(offersFolder(data)).flatMap((name) =>
    withShelf(join(offersFolder(data), name), (shelf) => shelf?.json<string[]>("packs") ?? []),
  );
  removeOlder(HOUR, packsFolder(data), (name) => used.includes(name));
  removeOlder(HOUR, cacheFolder(data), (name) => !isDraft(name));
  removeOlder(DAY, cacheRoot(data), (name) => join(cacheRoot(data), name) === cacheFolder(data));
};
