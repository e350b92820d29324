import type { Position } from "../../events/envelope.ts";
import type { EventOf } from "../../events/event.ts";
import { catalogs, offeredBy, settings } from "../../projections/catalog.ts";
import { folder, stateOf } from "../../projections/projection.ts";
import type { State } from "../../projections/routing.ts";
import { type Decision, decide, RANKER } from "../../ranking/decide.ts";
import { eventsOf, type Located, ofTypes } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";
import { loggedEntries, Versions } from "./corpora.ts";
import { type Stop, visitMoments } from "./moments.ts";

export interface Replayed {
  readonly located: Located;
  readonly injection: EventOf<"injection">;
  readonly prompt?: EventOf<"prompt"> | undefined;
  /** The decision made again. It refers to a state that moves on, so use it at once. */
  readonly decision?: Decision | undefined;
  /** Why it could not be made again. */
  readonly obstacle?: string | undefined;
}

interface Options {
  readonly only?: (located: Located) => boolean;
  readonly advance?: (share: number) => void;
}

const RECORDS = { catalogs, settings };

/** A catalog or a set of settings may be recorded just after the position of the decision that first used it. */
const survey = (segments: readonly Segment[], only: Options["only"]) => {
  const records = stateOf(RECORDS);
  const apply = folder(RECORDS, records);
  const decisions: Replayed[] = [];
  let ends: Position = {};
  for (const { event, segment, line } of eventsOf(
    segments,
    ofTypes("injection", "catalog", "settings", "checkpoint"),
  )) {
    apply(event);
    if (event.type === "checkpoint") ends = event.ends ?? ends;
    const located = { event, segment, line: { ...line, text: "" } };
    if (event.type === "injection" && only?.(located) !== false) decisions.push({ located, injection: event });
  }
  return { records, decisions, ends };
};

/** Makes every recorded decision again, from the log alone and in one pass, in the order in which they looked at it. */
export const replayDecisions = (
  segments: readonly Segment[],
  visit: (replayed: Replayed) => void,
  { only, advance }: Options = {},
): void => {
  const { records, decisions, ends } = survey(segments, only);
  const used = new Set(decisions.flatMap(({ injection }) => injection.basis?.catalog ?? []));
  const wanted = new Set<string>();
  for (const catalog of used) for (const version of offeredBy(records.catalogs, catalog) ?? []) wanted.add(version);
  const versions = new Versions(wanted.size > 0 ? loggedEntries(segments, wanted) : []);
  const corpusOf = versions.byCatalog((catalog) => offeredBy(records.catalogs, catalog));

  const names = new Set(segments.map(({ name }) => name));
  const isCutThrough = (seen: Position) =>
    !Object.keys(seen).some((name) => names.has(name)) ||
    Object.entries(seen).some(([name, bytes]) => !names.has(name) && bytes < (ends[name] ?? 0));
  const sought = new Set(decisions.map(({ injection }) => injection.prompt));
  const prompts = new Map<string, EventOf<"prompt">>();

  const again = (injection: EventOf<"injection">, prompt: Replayed["prompt"], state: State) => {
    const { basis, session, at } = injection;
    if (!basis)
      return { obstacle: injection.reason === "degraded" ? "the hook was degraded" : "its inputs were not recorded" };
    if (basis.ranker !== RANKER) return { obstacle: "another version of the ranker made it" };
    if (isCutThrough(basis.seen)) return { obstacle: "the moment that it saw has been compacted" };
    if (!prompt) return { obstacle: "its prompt is no longer in the log" };
    const [corpus, settings] = [corpusOf(basis.catalog), records.settings.get(basis.settings)];
    if (!corpus || !settings) return { obstacle: "its catalog or settings are no longer in the log" };
    return { decision: decide({ corpus, state, settings, session, text: prompt.text, now: Date.parse(at) }) };
  };

  let done = 0;
  const stops = decisions.map(
    ({ located, injection }): Stop => ({
      seen:
        injection.basis && !isCutThrough(injection.basis.seen)
          ? injection.basis.seen
          : { [located.segment.name]: located.line.start },
      visit(state) {
        const prompt = prompts.get(injection.prompt);
        visit({ located, injection, prompt, ...again(injection, prompt, state) });
        advance?.(++done / decisions.length);
      },
    }),
  );
  visitMoments(segments, stops, (event) => {
    if (event.type === "prompt" && sought.has(event.id)) prompts.set(event.id, event);
  });
};
