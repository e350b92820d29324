/**
 * Parking by a move. Each move is one rename to the same place in a folder beside the first, and nothing else records
 * it. So a kill leaves a file wholly in one of the two, and the folder alone says what goes back, and where.
 */
import { lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync } from "node:fs";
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

/** A skill moves with its whole folder. Undefined if the router would not find it afterwards. */
export const moveOf = ({ name, kind, path }: Card, folders: readonly string[]): Move | undefined => {
  const home = kind === "skill" ? dirname(path) : path;
  const parking = folders.find((folder) => home.startsWith(homeOf(folder) + sep));
  return parking === undefined ? undefined : { name, home, parked: join(parking, relative(homeOf(parking), home)) };
};

const statsOf = (path: string) => unlessMissing(() => lstatSync(path));

export const isTaken = (path: string): boolean => statsOf(path) !== undefined;

/** Everything in the parking folders, readable or not. */
export const parkedMoves = (scan: Scan): Move[] =>
  parkingFolders(scan).flatMap((parking) => {
    const ofSkills = basename(homeOf(parking)) === "skills";
    const below = (trail: string): Move[] =>
      filesIn(join(parking, trail)).flatMap((entry) => {
        const parked = join(parking, trail, entry);
        if (entry === ".DS_Store") return [];
        if (!ofSkills && statsOf(parked)?.isDirectory()) return below(join(trail, entry));
        const name = ofSkills ? entry : scan.memo[parked]?.[1].name || entry.replace(/\.\w+$/, "");
        return { name, parked, home: join(homeOf(parking), trail, entry) };
      });
    return below("");
  });

const rename = (from: string, to: string, mode?: number): void => {
  if (isTaken(to)) throw new Error(`${to} is in the way; rename or remove one of the two`);
  mkdirSync(dirname(to), { recursive: true, mode });
  renameSync(from, to);
};

export const moveAway = ({ home, parked }: Move): void => rename(home, parked, 0o700);

export const moveBack = ({ home, parked }: Move): void => rename(parked, home);

/** Removes a folder and those inside it, as far as they are empty. */
const pruneEmpty = (folder: string): void => {
  if (!statsOf(folder)?.isDirectory()) return;
  for (const entry of readdirSync(folder)) pruneEmpty(join(folder, entry));
  if (readdirSync(folder).length === 0) rmdirSync(folder);
};

/** The same for a parking folder. An empty folder inside a parked skill is a part of that skill. */
export const tidy = (parking: string): void => {
  if (basename(homeOf(parking)) !== "skills" || filesIn(parking).length === 0) pruneEmpty(parking);
};
