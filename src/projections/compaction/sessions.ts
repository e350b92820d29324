import type { Draft, Event } from "../../events/event.ts";
import { isoOf } from "../../events/time.ts";
import { sessionKey } from "../sessions.ts";
import type { MakePass } from "./pass.ts";

/** A session that goes on is carried over. An idle one loses its shown set, and keeps its connection and answers. */
export const sessionsPass: MakePass = (horizon) => {
  const origins = new Map<string, Pick<Event, "session" | "imported">>();
  return {
    takes: ["carry"],
    see(event) {
      const key = sessionKey(event);
      if (key !== undefined && !origins.has(key))
        origins.set(key, { session: event.session, imported: event.imported });
    },
    *adds({ sessions }): Iterable<Draft> {
      for (const [key, origin] of origins) {
        const { active, shown, open, prompt, question, asked, connection } = sessions.get(key)!;
        const lasting = { type: "carry", at: isoOf(active), ...origin, asked, untold: connection?.untold } as const;
        if (horizon.sessions.has(key) || active >= horizon.idleBefore)
          yield { ...lasting, shown, open, prompt, question };
        else if (asked || connection) yield { ...lasting, shown: [], open: [] };
      }
    },
  };
};
