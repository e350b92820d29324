import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Card } from "../../events/catalog.ts";
import { PARKED } from "../../events/parking.ts";
import type { Disk, Document } from "./disk.ts";
import type { Place } from "./stamp.ts";

/** A context that a source has found: its card, less what its document says. */
export interface Item extends Pick<Card, "name" | "kind" | "origin" | "access" | "aliases" | "examples" | "documents"> {
  readonly document: Document;
  readonly description?: string;
}

/** Lists what it finds in order of precedence: of two items with one kind and name, the first counts. */
export type Source = (place: Place, disk: Disk) => Iterable<Item>;

/** The project's folder and its parents up to the repository's root, nearest first. The home folder is no project. */
export const projectFolders = ({ project, home }: Place): string[] => {
  const folders = [];
  for (let folder = project; folder !== home; folder = dirname(folder)) {
    folders.push(folder);
    if (dirname(folder) === folder || existsSync(join(folder, ".git"))) break;
  }
  return folders;
};

export const skillItem = (document: Document, name: string, origin: string, prefix = ""): Item => ({
  document,
  name: prefix + name,
  kind: "skill",
  origin,
  access: document.manual ? "manual" : document.conditional ? "file" : "tool",
  aliases: document.name ? [prefix + document.name] : [],
});

/** `cuelog park` moves a user's file from `agents` to the same place in `agents-parked-by-cuelog`. */
export const PARKED_SUFFIX = "-parked-by-cuelog";

type Reader = (disk: Disk, folder: string, origin: string, prefix?: string) => Item[];

/** Also reads what was parked beside a user's folder. The host no longer sees that, so it loads by its file. */
export const withParked =
  (read: Reader): Reader =>
  (disk, folder, origin, prefix) => [
    ...read(disk, folder, origin, prefix),
    ...(origin === "user" ? read(disk, folder + PARKED_SUFFIX, PARKED, prefix) : []).map(
      (item): Item => (item.access === "tool" ? { ...item, access: "file" } : item),
    ),
  ];

/** `<folder>/<name>/SKILL.md`. A real folder comes before the links to it. */
export const skillsIn = withParked((disk, folder, origin, prefix = "") => {
  const isLink = ({ name, document }: Item) => Number(prefix + basename(dirname(document.realPath)) !== name);
  return disk
    .list(folder)
    .flatMap((name) => {
      const document = disk.documentIn(join(folder, name), "SKILL.md");
      return document ? skillItem(document, name, origin, prefix) : [];
    })
    .sort((a, b) => isLink(a) - isLink(b));
});

const stemOf = (path: string): string => basename(path).replace(/(\.agent)?\.md$/i, "");

/** `<folder>/db/seed.md` is the skill `db:seed`. */
export const commandsIn = (disk: Disk, folder: string, origin: string, prefix = ""): Item[] =>
  [...disk.walk(folder)].map(([trail, document]) => ({
    ...skillItem(document, [...trail.slice(0, -1), stemOf(document.path)].join(":"), origin, prefix),
    aliases: [],
  }));

/** Agents go by the name in their front matter. The host skips one without that or a description, but its file can still be read. */
export const agentsIn = withParked((disk, folder, origin, prefix = "") =>
  [...disk.walk(folder)]
    .filter(([, document]) => document.name || !/^readme$/i.test(stemOf(document.path)))
    .map(([, document]) => ({
      document,
      name: prefix + (document.name || stemOf(document.path)),
      kind: "agent",
      origin,
      access:
        prefix || (document.name && !document.hostFails && !document.flaws.includes("no-description"))
          ? "tool"
          : "file",
    })),
);
