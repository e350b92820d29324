import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Card } from "../../events/catalog.ts";
import { PARKED } from "../../events/parking.ts";
import { hasSwitch, listingCost } from "../../ranking/grades/listing.ts";
import { scanAgain } from "../catalog/rescan.ts";
import type { Place } from "../catalog/stamp.ts";
import { HOSTS } from "../hosts/index.ts";
import { tracker } from "./git.ts";
import { isTaken, type Move, moveOf, parkingFolders } from "./move.ts";

export type Step = { readonly card: Card } & (
  | { readonly how: "switch" | "already" }
  | { readonly how: "move"; readonly move: Move }
  | { readonly how: "refused"; readonly why: string }
);

/** For each file that some host reaches through a link of its own, or of its folder's, that path. */
const linksAround = (place: Place): Map<string, string> => {
  const paths = HOSTS.flatMap(({ name }) => Object.keys(scanAgain({ ...place, host: name }).memo));
  const linked = paths.filter((path) =>
    [path, ...(/^skill\.md$/i.test(basename(path)) ? [dirname(path)] : [])].some((part) =>
      lstatSync(part).isSymbolicLink(),
    ),
  );
  return new Map(linked.map((path) => [realpathSync.native(path), path]));
};

/** How each context can be parked, or why it cannot. Nothing is changed. */
export const planParking = (place: Place, cards: readonly Card[]): Step[] => {
  const isTracked = tracker(place.env.PATH, place.home);
  let folders: string[] | undefined;
  let links: Map<string, string> | undefined;
  return cards.map((card): Step => {
    const refused = (why: string): Step => ({ card, how: "refused", why });
    if (card.origin === PARKED) return { card, how: "already" };
    if (listingCost(place.host, card).full === 0) return refused("it is in no listing, so it costs nothing");
    if (card.origin === "plugin")
      return refused("it belongs to a plugin, whose parts the host cannot switch one by one; disable the plugin");
    if (hasSwitch(place.host, card)) return { card, how: "switch" };
    if (card.origin === "project") return refused("the host has no switch for it, and a project's file is never moved");

    folders ??= parkingFolders(scanAgain(place));
    const move = card.origin === "user" && moveOf(card, folders);
    if (!move) return refused("the host has no switch for it, and the router would not find it if it were moved");
    const tracked = isTracked(move.home, card.path);
    if (tracked) return refused("the host has no switch for it, and a file that git tracks is never moved");
    if (tracked === undefined) return refused("it is in a git repository, and git could not say whether it is tracked");
    links ??= linksAround(place);
    const link = !lstatSync(move.home).isSymbolicLink() && links.get(realpathSync.native(card.path));
    if (link) return refused(`${link} is a link to it, which a move would break`);
    return isTaken(move.parked) ? refused(`${move.parked} is in the way`) : { card, how: "move", move };
  });
};
