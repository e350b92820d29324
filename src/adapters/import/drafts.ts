import type { Draft } from "../../events/event.ts";
import { pickKey, promptKey, recordId } from "../../events/keys.ts";
import { excerpt, requestOf } from "../../events/request.ts";
import type { Turn } from "../transcripts/turn.ts";
import type { Namer } from "./names.ts";

// The pick hook's limits.
const MAX_ARGUMENTS = 500;
const MAX_NAME = 200;

export type Keyed = Draft & { readonly key: string };

export const originOf = ({ host, session, at }: Turn) => ({ at, session, host, imported: true });

/** What the prompt and pick hooks would have logged of a turn. `lead` is what the person typed, and comes first. */
export const routingOf = (turn: Turn, named: Namer): { lead: Keyed | undefined; drafts: Keyed[] } => {
  const origin = originOf(turn);
  const drafts = turn.picks.flatMap((pick): Keyed[] => {
    const { at, name, kind, by, via, call = `${turn.id} ${name}`, args, nested, unconfirmed } = pick;
    const context = named(pick) ?? (unconfirmed ? undefined : excerpt(name, MAX_NAME));
    const details = { kind, via, nested: nested || undefined, args: args ? excerpt(args, MAX_ARGUMENTS) : undefined };
    return context ? [{ type: "pick", ...origin, at, key: pickKey(call), context, by, ...details }] : [];
  });
  if (!turn.command && (turn.text.trim() || turn.selection)) {
    const { text, cut } = requestOf(turn.text);
    drafts.unshift({ type: "prompt", ...origin, key: promptKey(turn.id, text), text, cut: cut || undefined });
  }
  const [first] = drafts;
  if (!first || (first.type === "pick" && first.by !== "user")) return { lead: undefined, drafts };
  const lead = { ...first, id: turn.record && recordId(turn.record) };
  return { lead, drafts: drafts.with(0, lead) };
};
