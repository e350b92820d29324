import type { Event, EventOf, EventType } from "../../events/event.ts";
import { columns, oneLine, paint, plural } from "./text.ts";

const SAYS: { [Type in EventType]: (event: EventOf<Type>) => string } = {
  prompt: ({ text, cut }) => (cut ? `${text} [${plural(cut, "character")} cut]` : text),
  injection: ({ outcome, reason, suggested, asked = [], connected }) => {
    const names = [
      ...(connected && outcome !== "ask" && outcome !== "suggest" ? [connected] : []),
      ...asked,
      ...suggested,
    ];
    return `${[outcome, names.join(", ")].join(" ").trim()} (${reason})`;
  },
  pick: ({ context, by, via }) => `${context}, by the ${by}${via ? ` (${via})` : ""}`,
  connection: ({ context, by }) => `${context ?? "disconnected"}, by the ${by}`,
  selection: ({ file, start, end, symbol }) =>
    `${file}${start === undefined ? "" : `:${start}-${end ?? start}`}${symbol ? ` ${symbol}` : ""}`,
  session: ({ source }) => source,
  decline: ({ context }) => context,
  mute: ({ context, undo }) => `${context}${undo ? " (undone)" : ""}`,
  alias: ({ context, phrase, undo }) => `"${phrase}" for ${context}${undo ? " (undone)" : ""}`,
  context: ({ entry }) => `${entry.kind} ${entry.name}`,
  catalog: ({ base, add, remove }) =>
    base ? `${add.length} added, ${remove.length} removed` : plural(add.length, "context"),
  settings: ({ settings }) => settings,
  park: ({ context, undo }) => `${context}${undo ? " (undone)" : ""}`,
  exchange: ({ prompt, answer }) => `${oneLine(prompt, 60)} → ${answer}`,
  listing: ({ described, bare }) => `${described.length} described, ${bare.length} by name alone`,
  checkpoint: ({ keys }) => (keys ? plural(keys.length, "key") : "earlier events are compacted"),
  totals: ({ context }) => context,
  lesson: ({ context, words }) => `${context}: ${words.join(" ")}`,
  carry: ({ shown }) => `${shown.length} shown`,
  erased: ({ was }) => was ?? "",
  forget: ({ finishes }) => (finishes ? "finished" : "began"),
};

export const shortTime = (at: string): string => at.slice(0, 19).replace("T", " ");

/** One event on one line: time (UTC), id, session, type, and what it says. */
export const eventLine = (event: Event): string => {
  const session = oneLine(event.session ?? "").slice(0, 8);
  const head = paint.dim(`${shortTime(event.at)}  ${oneLine(event.id).padEnd(12)}  ${session.padEnd(8)}`);
  const says = (SAYS[event.type] as (event: Event) => string)(event);
  return `${head}  ${paint.cyan(event.type.padEnd(10))}  ${oneLine(says, Math.max(60, columns() - 57))}`;
};
