import type { Event } from "../events/event.ts";
import { dayOf, HOUR } from "../events/time.ts";
import type { Projection, Table } from "./projection.ts";

export interface Session {
  /** When it was last active. */
  active: number;
  /** What the model has been shown or has loaded, each with the longest idle time since. */
  shown: { name: string; idle: number }[];
  /** Showings that no pick has credited yet. */
  open: { name: string; day: number }[];
  /** The latest prompt, for a pick to learn from; whether it has had one, and whether its turn is over. */
  prompt?: Asked & { answered?: boolean; ended?: boolean };
  /** The prompt that the latest question was about, and the contexts that it named. */
  question?: Asked & { names: string[] };
  /** The knowledge context that it is connected to, and the event that connected it. */
  connection?: {
    name: string;
    event: string;
    /** The user connected it from outside, and the model has yet to get its profile. */
    untold?: boolean;
  };
  /** The questions asked so far, each as its sorted names. */
  asked?: string[];
  declined?: string[];
}

interface Asked {
  id: string;
  text: string;
}

/** A pick learns from this much of a prompt. */
const LEARNED_CHARACTERS = 1000;

export const questionKey = (names: readonly string[]): string => names.toSorted().join("\n");

export interface WithSessions {
  readonly sessions: Table<Session>;
}

/** A pick after this long a pause is not an answer to what came before it. */
export const ANSWER_WITHIN = 24 * HOUR;

/** A session's imported past is kept apart, so that an import never disturbs the session if it is still running. */
export const sessionKey = ({ session, imported }: Pick<Event, "session" | "imported">): string | undefined =>
  imported && session !== undefined ? `imported ${session}` : session;

export const sessions: Projection<Session> = (table, event) => {
  const key = sessionKey(event);
  if (key === undefined) return;
  const now = Date.parse(event.at);
  const session = table.get(key) ?? { active: now, shown: [], open: [] };
  pause(session, now - session.active);
  session.active = Math.max(session.active, now);

  advance(session, event);
  table.set(key, session);
};

const advance = (session: Session, event: Event): void => {
  switch (event.type) {
    case "prompt":
      session.prompt = { id: event.id, text: event.text.slice(0, LEARNED_CHARACTERS) };
      break;
    case "injection":
      for (const name of event.suggested) {
        show(session, name);
        session.open = [...without(session.open, name), { name, day: dayOf(event.at) }];
      }
      if (session.connection && event.basis) session.connection.untold = false;
      if (event.asked) {
        session.asked = [...(session.asked ?? []), questionKey(event.asked)];
        session.question = session.prompt && { ...session.prompt, names: [...event.asked] };
      }
      break;
    case "pick":
      if (!event.nested) show(session, event.context);
      session.open = without(session.open, event.context);
      if (session.prompt) session.prompt.answered = true;
      break;
    case "exchange":
      if (session.prompt) session.prompt.ended = true;
      break;
    case "connection":
      session.connection =
        event.context === null ? undefined : { name: event.context, event: event.id, untold: event.by === "user" };
      session.declined &&= session.declined.filter((name) => name !== event.context);
      session.question = undefined;
      break;
    case "decline":
      session.declined = [...new Set(session.declined).add(event.context)];
      break;
    case "erased":
      session.prompt = undefined;
      break;
    case "carry": {
      const { shown, open, prompt, question, asked, untold = false } = JSON.parse(JSON.stringify(event));
      Object.assign(session, { shown, open, prompt, question, asked });
      if (session.connection) session.connection.untold = untold;
      break;
    }
    case "session":
      if (event.source === "compact" || event.source === "clear") session.shown = [];
      break;
  }
};

const without = <Item extends { name: string }>(items: Item[], name: string): Item[] =>
  items.filter((item) => item.name !== name);

const show = (session: Session, name: string): void => {
  session.shown = [...without(session.shown, name), { name, idle: 0 }];
};

const pause = (session: Session, idle: number): void => {
  // No window is shorter than an hour.
  if (idle >= HOUR) for (const item of session.shown) item.idle = Math.max(item.idle, idle);
  if (idle > ANSWER_WITHIN) Object.assign(session, { open: [], prompt: undefined, question: undefined });
};

/** The session that an event continues, as it was before the event; undefined after a long pause. */
export const continued = (table: Table<Session>, event: Event): Session | undefined => {
  const key = sessionKey(event);
  const session = key === undefined ? undefined : table.get(key);
  return session && Date.parse(event.at) - session.active <= ANSWER_WITHIN ? session : undefined;
};

/** What a session need not be told again. */
export const shownSet = (session: Session | undefined, now: number, sessionHours: number): Set<string> => {
  const limit = sessionHours * HOUR;
  if (!session || now - session.active > limit) return new Set();
  return new Set(session.shown.filter(({ idle }) => idle <= limit).map(({ name }) => name));
};
