import { basename, dirname, sep } from "node:path";
import * as Effect from "effect/Effect";
import type { Corpus } from "../../ranking/corpus.ts";
import { lostProfile, type Profile, profilesOf } from "../../ranking/grades/profile.ts";
import { writeShelf } from "../cache/shelf.ts";
import type { Problem } from "../catalog/disk.ts";
import { scanAgain } from "../catalog/rescan.ts";
import type { Place } from "../catalog/stamp.ts";
import { onDisk } from "../errors.ts";
import { replaceFile } from "../files.ts";
import { openOffer } from "../offer/offer.ts";
import { keptProfiles } from "./kept.ts";

/** A file that could not be read says nothing of itself, so its place gives its name and kind. */
const unreadable = ({ path, fault, fix }: Problem): Profile => {
  const folders = path.split(sep);
  const isFolder = /^(skill|context|profile)\.md$/i.test(basename(path));
  const name = isFolder ? basename(dirname(path)) : basename(path).replace(/\.(md|toml)$/i, "");
  const holder = folders.findLast((folder) => /^(skills|commands|agents|contexts)\b/.test(folder)) ?? "";
  const kind = holder.startsWith("agents") ? "agent" : holder === "contexts" ? "knowledge" : "skill";
  return lostProfile({ name, kind, path }, { missing: false, why: fault, fix });
};

const isContextFile = ({ path, loaded }: Problem) => !loaded && !/\.json$|\bconfig\.toml$/.test(path);

/** The profiles of what a place offers, and of its files that cannot be read. They are kept until its next scan. */
export const currentProfiles = Effect.fnUntraced(function* (place: Place, corpus: Corpus) {
  const { path, scan, kept } = yield* keptProfiles(place);
  if (kept) return kept;

  // Opened after its stamp was taken, so that an older catalog is never stored under a newer stamp.
  const offered = (yield* openOffer(place))?.corpus ?? corpus;
  const profiles = yield* onDisk("read the contexts of", place.project, () => {
    const problems = new Map(scanAgain(place).problems.map((problem) => [problem.path, problem]));
    return [...profilesOf(offered, place.host), ...[...problems.values()].filter(isContextFile).map(unreadable)];
  });
  // A full or read-only disk only makes the next call slower.
  const keep = () => replaceFile(path, (fd) => writeShelf(fd, [[scan, JSON.stringify(profiles)]]));
  yield* Effect.ignore(onDisk("write", path, keep));
  return profiles;
});
