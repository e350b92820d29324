import type { Event } from "../events/event.ts";
import { dayOf } from "../events/time.ts";
import type { Projection, Table } from "./projection.ts";
import { remembering } from "./remember.ts";
import { ANSWER_WITHIN, continued, type Session, type WithSessions } from "./sessions.ts";
import { termOf, words } from "./terms.ts";

/** Weights are whole numbers, so that their sums do not depend on order. */
export const FULL_LESSON = 5;
/** A model that follows our suggestion says little: learning the router's own choices loses up to 6 points. */
export const ECHO = 1;
const MAX_WORDS = 48;
/** A word that has led to this many contexts or days says nothing more, and costs the hook a lookup for each. */
const MAX_ROWS = 64;

/** The words of a prompt that led to a choice. */
export interface Lesson {
  readonly context: string;
  readonly weight: number;
  readonly words: readonly string[];
}

/** Each projection that learns asks about the same prompt in turn. */
const topicalIn = remembering(1, (text) =>
  [...new Set(words(text))]
    .filter((word) => termOf(word) !== undefined)
    .slice(0, MAX_WORDS)
    .sort(),
);

/** What an event teaches, given the sessions as they were before it. The router's own connections teach nothing. */
export const lessonOf = (event: Event, sessions: Table<Session>): Lesson | undefined => {
  if (event.type === "lesson") return event;
  if (event.type !== "pick" && event.type !== "connection") return undefined;
  const { context, by } = event;
  if (context === null || by === "router" || (event.type === "pick" && event.nested)) return undefined;
  const session = continued(sessions, event);
  // "The second one" answers a question; the prompt that raised it has the words.
  const asked = session?.question?.names.includes(context) ? session.question : session?.prompt;
  const text = (event.type === "pick" && event.args) || asked?.text;
  if (!text) return undefined;
  const shown = session?.shown.some(({ name, idle }) => name === context && idle <= ANSWER_WITHIN);
  const followed = event.type === "pick" && by === "model" && shown;
  // What the user loads after a prompt has had its pick, or types after its turn, may be a correction. As often it is
  // the next job, such as `/commit`, and only a correction brings the same words again.
  const { answered, ended } = text === session?.prompt?.text ? session.prompt : {};
  const unrelated = by === "user" && (answered || (ended && event.type === "pick" && event.via === "slash"));
  const topical = topicalIn(text);
  return topical.length > 0
    ? { context, weight: followed || unrelated ? ECHO : FULL_LESSON, words: topical }
    : undefined;
};

export type LearnedRow = readonly [day: number, context: string, weight: number];

/** For each term, the contexts that it led to, oldest first. The newest rows are kept, whatever order they arrive in. */
export const learned: Projection<readonly LearnedRow[], WithSessions> = (table, event, { sessions }) => {
  const lesson = lessonOf(event, sessions);
  if (!lesson) return;
  const { context, weight } = lesson;
  const own: LearnedRow = [dayOf(event.at), context, weight];
  for (const term of new Set(lesson.words.map(termOf))) {
    if (term === undefined) continue;
    const rows = table.get(term)?.slice() ?? [];
    const before = rows.findLastIndex((row) => row[0] < own[0] || (row[0] === own[0] && row[1] <= context));
    const row = rows[before];
    if (row?.[0] === own[0] && row[1] === context) rows[before] = [own[0], context, row[2] + weight];
    else rows.splice(before + 1, 0, own);
    if (rows.length > MAX_ROWS) rows.shift();
    table.set(term, rows);
  }
};
