import type { Card } from "../../events/catalog.ts";
import { PARKED } from "../../events/parking.ts";
import { hasSwitch, listingCost } from "../../ranking/grades/listing.ts";
import { scanAgain } from "../catalog/rescan.ts";
import type { Place } from "../catalog/stamp.ts";
import { tracker } from "./git.ts";
import { isTaken, type Move, moveOf, parkingFolders } from "./move.ts";

export type Step = { readonly card: Card } & (
  | { readonly how: "switch" | "already" }
  | { readonly how: "move"; readonly move: Move }
  | { readonly how: "refused"; readonly why: string }
);

/** How each context can be parked, or why it cannot. Nothing is changed. */
export const planParking = (place: Place, cards: readonly Card[]): Step[] => {
  const isTracked = tracker(place.env.PATH, place.home);
  let folders: string[] | undefined;
  return cards.map((card): Step => {
    const refused = (why: string): Step => ({ card, how: "refused", why });
    if (card.origin === PARKED) return { card, how: "already" };
    if (listingCost(place.host, card).full === 0) return refused("it is in no listing, so it costs nothing");
    if (card.origin === "plugin")
      return refused("it belongs to a plugin, whose parts the host cannot switch one by one; disable the plugin");
    if (hasSwitch(place.host, card)) return { card, how: "switch" };
    if (card.origin === "project") return refused("the host has no switch for it, and a project's file is never moved");

    folders ??= parkingFolders(scanAgain(place));
    const move = moveOf(card, folders);
    if (!move) return refused("the host has no switch for it, and the router would not find it if it were moved");
    const tracked = isTracked(move.home, card.path);
    if (tracked) return refused("the host has no switch for it, and a file that git tracks is never moved");
    if (tracked === undefined) return refused("it is in a git repository, and git could not say whether it is tracked");
    return isTaken(move.parked) ? refused(`${move.parked} is in the way`) : { card, how: "move", move };
  });
};
