import { join } from "node:path";
import type { Card } from "../../events/catalog.ts";
import type { BuiltPack, Pack } from "../../ranking/pack.ts";
import { type Shelf, type ShelfEntry, writeShelf } from "../cache/shelf.ts";
import { replaceFile } from "../files.ts";
import { cacheFolder } from "../folders.ts";

export const packsFolder = (data: string): string => join(cacheFolder(data), "packs");

/** The context version of each of a stored pack's entries. */
export const versionsIn = (shelf: Shelf): string[] => shelf.json("versions")!;

/** A pack that reads only the terms and cards that it is asked for. */
export const packOn = (shelf: Shelf): Pack => {
  const lengths = shelf.get("lengths")!;
  let names: Record<string, number> | undefined;
  return {
    names() {
      names ??= shelf.json<Record<string, number>>("names")!;
      return names;
    },
    size: shelf.json<number>("size")!,
    lengths: new Uint32Array(lengths.buffer, lengths.byteOffset, lengths.length / 4),
    postings(term) {
      const rows = shelf.get(`term/${term}`);
      return rows && new Uint16Array(rows.buffer, rows.byteOffset, rows.length / 2);
    },
    card: (entry) => shelf.json<Card>(`card/${entry}`)!,
  };
};

export const storePack = (path: string, versions: readonly string[], build: () => BuiltPack): void =>
  replaceFile(path, (fd) => writeShelf(fd, entriesOf(build(), versions)));

function* entriesOf(pack: BuiltPack, versions: readonly string[]): Iterable<ShelfEntry> {
  yield ["size", JSON.stringify(pack.size)];
  yield ["versions", JSON.stringify(versions)];
  yield ["names", JSON.stringify(pack.names())];
  yield ["lengths", pack.lengths];
  for (let entry = 0; entry < pack.size; entry++) yield [`card/${entry}`, JSON.stringify(pack.card(entry))];
  for (const term of pack.terms()) yield [`term/${term}`, pack.postings(term)!];
}
