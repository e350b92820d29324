import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { UsageError } from "../adapters/errors.ts";
import { streamLog } from "../adapters/log/follow.ts";
import { isSession } from "../adapters/past/find.ts";
import { eventLine } from "../adapters/terminal/event-line.ts";
import { note, print } from "../adapters/terminal/output.ts";
import { plural } from "../adapters/terminal/text.ts";
import { EVENTS, type Event, isEventType } from "../events/event.ts";
import { json, option, toggle } from "./flags.ts";
import { asOf, timeOf } from "./when.ts";

/** One for each installed skill, they would bury what happened. */
const ONLY_WHEN_ASKED = "context";

export const log = Command.make(
  "log",
  {
    type: Flag.String("type").pipe(
      Flag.withDescription(`Only these types, separated by commas: ${Object.keys(EVENTS).join(", ")}`),
      Flag.atLeast(0),
    ),
    session: option("session", "ID", "Only this session; the eight characters that are printed will do"),
    since: option("since", "TIME", "Only from this time on: 2026-03-01, 2026-03-01T09:30Z, 2h, 3d"),
    asOf,
    follow: toggle("follow", "Keep printing as events arrive").pipe(Flag.withAlias("f")),
    json,
  },
  Effect.fnUntraced(function* ({ type, session, follow, json, ...flags }) {
    const since = (yield* timeOf(flags.since)) ?? Number.NEGATIVE_INFINITY;
    const until = (yield* timeOf(flags.asOf)) ?? Number.POSITIVE_INFINITY;
    const types = type.flatMap((list) => list.split(",")).map((name) => name.trim().toLowerCase());
    const unknown = types.find((name) => !isEventType(name));
    if (unknown !== undefined) {
      const message = `there is no event type "${unknown}"; the types are ${Object.keys(EVENTS).join(", ")}`;
      return yield* new UsageError({ message });
    }
    const wanted = (event: Event) =>
      (types.length > 0 ? types.includes(event.type) : json || event.type !== ONLY_WHEN_ASKED) &&
      (session === undefined || isSession(event, session)) &&
      Date.parse(event.at) >= since &&
      Date.parse(event.at) <= until;

    let skipped = 0;
    yield* streamLog(follow, () => skipped++).pipe(
      Stream.filter(wanted),
      Stream.runForEachArray((events) =>
        print(events.map((event) => (json ? JSON.stringify(event) : eventLine(event))).join("\n")),
      ),
    );
    if (skipped > 0)
      yield* note(`Skipped ${plural(skipped, "damaged or unknown line")}; \`cuelog doctor\` names them.`);
  }),
).pipe(
  Command.withDescription("Print the log, oldest first"),
  Command.withExamples([{ command: "cuelog log --type prompt,injection,pick --since 2h --follow" }]),
);
