import type { Draft } from "../../events/event.ts";
import { dayOf } from "../../events/time.ts";
import { lessonOf } from "../learning.ts";
import type { MakePass } from "./pass.ts";

/** What a prompt taught outlives the prompt, for `windows.learnDays`, under the id of the pick that it led to. */
export const learningPass: MakePass = ({ learnedUntil }) => {
  const lessons: Draft[] = [];
  return {
    takes: ["lesson"],
    see(event, { sessions }) {
      const lesson = dayOf(event.at) > learnedUntil && lessonOf(event, sessions);
      if (!lesson) return;
      const { context, weight, words } = lesson;
      // A connection stays in the log, and ids are unique.
      const id = event.type === "connection" ? `${event.id.slice(0, 500)}+` : event.id;
      lessons.push({
        type: "lesson",
        id,
        at: event.at,
        context,
        weight,
        words,
        from: event.type === "lesson" ? event.from : event.session,
      });
    },
    adds: () => lessons,
  };
};
