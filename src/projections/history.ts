// What grades need beyond use and hit rates. Compaction keeps all of it.
import type { Kind } from "../events/catalog.ts";
import type { EventOf } from "../events/event.ts";
import { dayOf } from "../events/time.ts";
import { lessonOf } from "./learning.ts";
import type { Projection } from "./projection.ts";
import type { WithSessions } from "./sessions.ts";

export interface Found {
  readonly day: number;
  readonly kind: Kind;
  readonly path: string;
}

/** The day on which each context was first found, and where it was found last. */
export const found: Projection<Found> = (table, event) => {
  const note = (name: string, { day, kind, path }: Found) =>
    table.set(name, { day: Math.min(day, table.get(name)?.day ?? day), kind, path });
  if (event.type === "context") note(event.entry.name, { ...event.entry, day: dayOf(event.at) });
  else if (event.type === "totals" && event.found) note(event.context, event.found);
};

/** The last day on which the router connected each context. That is no pick, but its profile was put to use. */
export const routed: Projection<number> = (table, event) => {
  if (event.type !== "connection" || event.by !== "router" || event.context === null) return;
  table.set(event.context, Math.max(dayOf(event.at), table.get(event.context) ?? 0));
};

/** The newest listing of each host. */
export const listings: Projection<EventOf<"listing">> = (table, event) => {
  if (event.type !== "listing") return;
  const known = table.get(event.host ?? "");
  if (!known || Date.parse(known.at) <= Date.parse(event.at)) table.set(event.host ?? "", event);
};

export type RecentLesson = [day: number, weight: number, words: string];

const RECENT = 12;

/** For each context, the words (joined by spaces) of the newest prompts that led to it, oldest first. */
export const lessons: Projection<RecentLesson[], WithSessions> = (table, event, { sessions }) => {
  const lesson = lessonOf(event, sessions);
  if (!lesson) return;
  const rows: RecentLesson[] = [
    ...(table.get(lesson.context) ?? []),
    [dayOf(event.at), lesson.weight, lesson.words.join(" ")],
  ];
  table.set(lesson.context, rows.sort((a, b) => a[0] - b[0]).slice(-RECENT));
};
