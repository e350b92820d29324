/**
 * Parking by a move. Each move is one rename to the same place in a folder beside the first, and nothing else records
 * it. So a kill leaves a file wholly in one of the two, and the folder alone says what goes back, and where.
 */
import { lstatSync, mkdirSync, renameSync, rmdirSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import type { Card } from "../../events/catalog.ts";
import type { Scan } from "../catalog/scan.ts";
import { PARKED_SUFFIX } from "../catalog/source.ts";
import { filesIn, unlessMissing } from "../files.ts";

export interface Move {
  readonly name: string;
  /** Where the host finds it, and where it lies while it is parked. */
  readonly home: string;
  readonly parked: string;
}

/** The parking folders that a host's sources read, whether or not they exist yet. */
export const parkingFolders = ({ watched }: Scan): string[] =>
  watched.flatMap(([path]) => (path.endsWith(PARKED_SUFFIX) ? path : []));

const homeOf = (parking: string): string => parking.slice(0, -PARKED_SUFFIX.length);

/** A skill moves with its whole folder. */
const unitOf = ({ kind, path }: Card): string => (kind === "skill" ? dirname(path) : path);

/** Undefined if the router would not look for it afterwards. */
export const moveOf = (card: Card, folders: readonly string[]): Move | undefined => {
  const [name, home] = [card.name, unitOf(card)];
  const parking = folders.find((folder) => home.startsWith(homeOf(folder) + sep));
  return parking === undefined ? undefined : { name, home, parked: join(parking, relative(homeOf(parking), home)) };
};

const statsOf = (path: string) => unlessMissing(() => lstatSync(path));

export const isTaken = (path: string): boolean => statsOf(path) !== undefined;

/** A real folder that only groups what is parked. A skill's own folder moves whole, with any empty ones inside it. */
const isGroup = (parking: string, path: string): boolean =>
  statsOf(path)?.isDirectory() === true &&
  (path === parking ||
    basename(homeOf(parking)) !== "skills" ||
    !filesIn(path).some((file) => /^skill\.md$/i.test(file)));

/** Everything in the parking folders, readable or not. */
export const parkedMoves = (scan: Scan): Move[] => {
  const names = new Map(scan.found.map(({ card }) => [unitOf(card), card.name]));
  const below = (parking: string, folder: string): Move[] =>
    filesIn(folder).flatMap((entry) => {
      const parked = join(folder, entry);
      if (entry === ".DS_Store") return [];
      if (isGroup(parking, parked)) return below(parking, parked);
      const name = names.get(parked) ?? (scan.memo[parked]?.[1].name || entry.replace(/\.(md|toml)$/i, ""));
      return { name, parked, home: join(homeOf(parking), relative(parking, parked)) };
    });
  return parkingFolders(scan).flatMap((parking) => below(parking, parking));
};

const rename = (from: string, to: string, mode?: number): void => {
  if (isTaken(to)) throw new Error(`${to} is in the way; rename or remove one of the two`);
  mkdirSync(dirname(to), { recursive: true, mode });
  renameSync(from, to);
};

export const moveAway = ({ home, parked }: Move): void => rename(home, parked, 0o700);

export const moveBack = ({ home, parked }: Move): void => rename(parked, home);

/** Removes a parking folder and its groups, as far as they are empty. */
export const tidy = (parking: string, folder = parking): void => {
  if (!isGroup(parking, folder)) return;
  for (const entry of filesIn(folder)) tidy(parking, join(folder, entry));
  if (filesIn(folder).length === 0) rmdirSync(folder);
};
