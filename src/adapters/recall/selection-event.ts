import type { Draft, EventOf } from "../../events/event.ts";
import { excerpt } from "../../events/request.ts";
import { type Anchor, symbolOf } from "../../ranking/anchor.ts";
import { intentOf, RULES } from "../../ranking/trigger/intent.ts";
import type { Selection } from "../hosts/host.ts";
import type { Turn } from "../transcripts/turn.ts";
import type { Repository } from "./repository.ts";

const MAX_PATH = 1000;

/** What became of a selection that no hook saw in time. */
export const leftToAgent = ({ recalled }: Turn) =>
  recalled ? ({ recalled: true, reason: "by-agent" } as const) : ({ recalled: false, reason: "unseen" } as const);

/** What is known of a selection before any lookup. The selected text itself is never kept. */
export const selectionDraft = (
  { place }: Repository,
  { file, start, end }: Selection,
  anchor: Anchor,
  request: string,
): Draft<EventOf<"selection">> => ({
  type: "selection",
  file: excerpt(file, MAX_PATH),
  start,
  end,
  symbol: symbolOf(anchor),
  ...anchor,
  place,
  rules: RULES,
  ...intentOf(request),
});
