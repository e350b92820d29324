import type { Projections } from "../projections/projection.ts";
import type { View } from "./cache/snapshot.ts";
import { RECALL_VIEW } from "./recall/view.ts";
import { ROUTING_VIEW } from "./state.ts";

/** Every view that has a snapshot. */
export const VIEWS: readonly View<Projections>[] = [ROUTING_VIEW, RECALL_VIEW];
