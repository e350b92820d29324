// What `forget` does to one event.
import { FORMAT } from "../events/envelope.ts";
import type { Event, EventType } from "../events/event.ts";
import { dayOf } from "../events/time.ts";
import { termOf, words } from "./terms.ts";

/** What an event becomes: undefined if it stays, and otherwise a tombstone or a shorter self. */
export type Eraser = (event: Event) => Event | undefined;

/** It keeps the id and the key, so that neither `append` nor `import` brings the event back. */
const tombstone = ({ id, at, key, type }: Event): Event => ({ v: FORMAT, id, at, type: "erased", key, was: type });

/** They hold nothing that the user said or did, and the rest of the log depends on them. */
const STRUCTURE: readonly EventType[] = ["catalog", "settings", "checkpoint", "forget", "erased", "park"];
/** Standing choices and the catalog are not history. */
const STANDING: readonly EventType[] = [...STRUCTURE, "mute", "alias", "context"];

export const sessionOfEvent = (event: Event): string | undefined =>
  event.type === "lesson" ? event.from : event.session;

export const sessionEraser =
  (session: string): Eraser =>
  (event) => {
    if (sessionOfEvent(event) !== session) return undefined;
    return STANDING.includes(event.type) ? { ...event, session: undefined } : tombstone(event);
  };

export const beforeEraser =
  (time: number): Eraser =>
  (event) => {
    if (event.type === "totals") {
      const days = (daily: Record<string, number> = {}) => Object.entries(daily);
      const isLater = ([day]: [string, number]) => Number(day) >= dayOf(time);
      if ([event.picks, event.shown, event.hits].flatMap(days).every(isLater)) return undefined;
      const later = (daily?: Record<string, number>) => daily && Object.fromEntries(days(daily).filter(isLater));
      return { ...event, picks: later(event.picks), shown: later(event.shown), hits: later(event.hits) };
    }
    return STANDING.includes(event.type) || Date.parse(event.at) >= time ? undefined : tombstone(event);
  };

export const folded = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

/** Ids and fixed words, which a text could match only by chance. */
const NOT_TEXT = new Set(
  "v id at type key session from host by via kind outcome reason basis source version origin access flaws".split(" "),
);

/** What is still installed would be back at the next scan, so erasing it from the log would gain nothing. */
export interface Installed {
  readonly hasName: (name: string) => boolean;
  readonly stillHolds: (path: string) => boolean;
}

export const matchEraser = (text: string, installed: Installed): Eraser => {
  const sought = folded(text).trim();
  const holds = (value: unknown): boolean => {
    if (typeof value === "string") return folded(value).includes(sought) && !installed.hasName(value);
    return (
      typeof value === "object" &&
      value !== null &&
      Object.entries(value).some(([key, inner]) => !NOT_TEXT.has(key) && holds(inner))
    );
  };
  // A lesson keeps a prompt's topical words, split and sorted.
  const topical = words(text).filter((word) => termOf(word) !== undefined);
  const wasLearned = (learned: readonly string[]) =>
    topical.length > 0 && topical.every((word) => learned.some((one) => one.includes(word)));

  return (event) => {
    if (STRUCTURE.includes(event.type)) return undefined;
    const subject = event.type === "injection" || event.type === "selection" ? { ...event, prompt: "" } : event;
    if (
      event.type === "prompt"
        ? !folded(event.text).includes(sought)
        : !holds(subject) && !(event.type === "lesson" && wasLearned(event.words))
    ) {
      return undefined;
    }
    if (event.type === "context" && installed.stillHolds(event.entry.path)) return undefined;
    // With its session, so that the pick that followed does not learn from the prompt before.
    if (event.type === "prompt") return { ...tombstone(event), session: event.session, imported: event.imported };
    const rest =
      event.type === "pick"
        ? { ...event, args: undefined }
        : event.type === "carry" && { ...event, prompt: undefined, question: undefined };
    return rest && !holds(rest) ? rest : tombstone(event);
  };
};
