import type { Event, EventOf } from "../../events/event.ts";
import { ANSWER_WITHIN } from "../../projections/sessions.ts";
import { eventsOf, type Located, newestFirst } from "../log/read.ts";
import type { Segment } from "../log/segments.ts";

export interface Sought {
  /** The id of a decision or of its prompt, or the start of one. */
  readonly id?: string | undefined;
  readonly session?: string | undefined;
  readonly until?: number | undefined;
}

/** `cuelog log` prints the first eight characters of a session's id. */
export const isSession = (event: Event, session: string): boolean =>
  event.session === session || event.session?.slice(0, 8) === session;

/** The latest decision that fits, with its prompt and what happened in its turn. */
export const findDecision = (segments: readonly Segment[], { id, session, until }: Sought) => {
  for (const located of newestFirst(segments, { containing: id === undefined ? '"injection"' : `"${id}` })) {
    const { event } = located;
    if (event.type !== "injection" || (until !== undefined && Date.parse(event.at) > until)) continue;
    if (session !== undefined && !isSession(event, session)) continue;
    if (id !== undefined && !event.id.startsWith(id) && !event.prompt.startsWith(id)) continue;
    return {
      injection: event,
      ...before(segments, located, event),
      afterwards: afterwards(segments, located, event, until),
    };
  }
  return undefined;
};

/** The id of the prompt that a selection came with, by the selection's own id or the start of it. */
export const promptOfSelection = (segments: readonly Segment[], id: string): string | undefined => {
  for (const { event } of newestFirst(segments, { containing: `"${id}` })) {
    if (event.type === "selection" && event.id.startsWith(id)) return event.prompt;
  }
  return undefined;
};

const before = (segments: readonly Segment[], { segment, line }: Located, injection: EventOf<"injection">) => {
  const index = segments.indexOf(segment);
  const earlier = [...segments.slice(Math.max(0, index - 1), index), { ...segment, size: line.start }];
  let selection: EventOf<"selection"> | undefined;
  for (const { event } of newestFirst(earlier, { containing: JSON.stringify(injection.prompt) })) {
    if (event.type === "selection" && event.prompt === injection.prompt) selection = event;
    if (event.type === "prompt" && event.id === injection.prompt) return { prompt: event, selection };
  }
  return { prompt: undefined, selection };
};

/** The session's events up to its next prompt; and any later pick of what was suggested, which still counts as a hit. */
const afterwards = (
  segments: readonly Segment[],
  { segment, line }: Located,
  injection: EventOf<"injection">,
  until = Number.POSITIVE_INFINITY,
) => {
  const events: Event[] = [];
  if (injection.session === undefined) return events;
  const unused = new Set(injection.suggested);
  let [active, sameTurn] = [Date.parse(injection.at), true];
  for (const { event } of eventsOf(
    segments.slice(segments.indexOf(segment)),
    JSON.stringify(injection.session),
    line.end,
  )) {
    if (event.session !== injection.session || event.imported) continue;
    const time = Date.parse(event.at);
    sameTurn &&= event.type !== "prompt";
    if (time > until || time - active > ANSWER_WITHIN || (!sameTurn && unused.size === 0)) break;
    active = time;
    if ((event.type === "pick" && unused.delete(event.context)) || sameTurn) events.push(event);
  }
  return events;
};
