import type { EventOf } from "../../events/event.ts";
import { MEMORY, type Memory } from "../../projections/exchanges.ts";
import { folder, stateOf } from "../../projections/projection.ts";
import { symbolOf } from "../../ranking/anchor.ts";
import { decideRecall, type Outcome } from "../../ranking/recall-decision.ts";
import type { Difference } from "../../ranking/record.ts";
import { intentOf, RULES } from "../../ranking/trigger/intent.ts";
import { eventsOf, type Located, ofTypes } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";

/** One recorded result, worked out again. With an `obstacle` it could not be; without `differences` it held. */
export interface Check {
  readonly located: Located;
  readonly obstacle?: string;
  readonly differences: readonly Difference[];
}

type Selection = EventOf<"selection">;

const FIELDS = ["symbol", "intent", "cue", "recalled", "reason", "by", "exchanges", "basis"] as const;

/** What the hook would record, or what keeps that from being known. `isThinned`: the log has lost events. */
const again = (selection: Selection, question: string | undefined, memory: Memory, isThinned: boolean) => {
  const { place, path, named, within, unparsed, session, basis, reason } = selection;
  if (place === undefined || path === undefined) return "it records no decision";
  if (selection.rules !== RULES) return "other recall rules made it";
  if (question === undefined) return "its prompt is not in the log";
  if (reason === "degraded") return "the hook was degraded";

  const anchor = { path, named, within, unparsed };
  const reading = { symbol: symbolOf(anchor), ...intentOf(question) };
  if (reason === "unseen" || reason === "by-agent") return { ...reading, recalled: reason === "by-agent", reason };
  if (reading.intent === "neither") return { ...reading, recalled: false, reason: "not-asked" };
  if (!basis) return { ...reading, recalled: true };

  const scope = { place, now: Date.parse(selection.at), ...basis };
  const { outcome }: { outcome: Outcome } = decideRecall(memory, scope, { anchor, question, session });
  const sawMore = outcome.basis?.among !== basis.among || outcome.basis.known !== basis.known;
  return isThinned && sawMore ? "history that it saw is gone" : { ...reading, recalled: true, ...outcome };
};

/** Makes each selection's decision again from the log alone, in one pass that ends at the last of them. */
export const checkSelections = (segments: readonly Segment[]): Check[] => {
  const selections = Array.from(eventsOf(segments, ofTypes("selection")), ({ event }) => event).filter(
    (event) => event.type === "selection",
  );
  if (selections.length === 0) return [];
  const wanted = new Set(selections.flatMap(({ prompt, asked }) => prompt ?? asked ?? []));
  // Only the places in which something was looked up need an index.
  const searched = new Set(selections.flatMap(({ basis, place }) => (basis ? [place] : [])));

  const memory = stateOf(MEMORY);
  const apply = folder(MEMORY, memory);
  const questions = new Map<string | undefined, string>();
  const checks: Check[] = [];
  let isThinned = false;
  const types = ofTypes("prompt", "selection", "exchange", "session", "erased", "checkpoint");
  for (const located of eventsOf(segments, types)) {
    const { event } = located;
    isThinned ||= event.type === "erased" || event.type === "checkpoint";
    if (event.type === "prompt") {
      for (const name of [event.id, event.key]) if (name && wanted.has(name)) questions.set(name, event.text);
    } else if (event.type === "selection") {
      const result = again(event, questions.get(event.prompt ?? event.asked), memory, isThinned);
      checks.push(
        typeof result === "string"
          ? { located, obstacle: result, differences: [] }
          : { located, differences: differences(event, result) },
      );
      if (checks.length === selections.length) break;
    }
    if (event.type === "exchange" && !searched.has(event.place)) MEMORY.told(memory.told, event, undefined);
    else apply(event);
  }
  return checks;
};

const differences = (selection: Selection, result: { readonly [Field in (typeof FIELDS)[number]]?: unknown }) =>
  FIELDS.flatMap((field) => {
    const [recorded, replayed] = [selection[field], result[field]];
    return JSON.stringify(recorded) === JSON.stringify(replayed) ? [] : { field, recorded, replayed };
  });
