import type { Event } from "../../events/event.ts";
import { inert, plural } from "../terminal/text.ts";
import { MAX_RECORD_BYTES } from "../transcripts/records.ts";

/** What an import did, as `--json` prints it. */
export const emptySummary = () => ({
  added: 0,
  /** The added events by their type, and by their host. */
  types: {} as Record<string, number>,
  hosts: {} as Record<string, number>,
  /** How many sessions were found, and how many of them were as the last import left them. */
  sessions: 0,
  unchanged: 0,
  /** Lines, except for `forgotten` (turns) and `foreign` (files that hold no conversation). */
  skipped: { unknown: 0, torn: 0, tooLong: 0, forgotten: 0, foreign: 0 },
  unreadable: [] as { path: string; problem: string }[],
});

export type Summary = ReturnType<typeof emptySummary>;

export const countAdded = (summary: Summary, { type, host = "" }: Event): void => {
  summary.added++;
  summary.types[type] = (summary.types[type] ?? 0) + 1;
  summary.hosts[host] = (summary.hosts[host] ?? 0) + 1;
};

const counted = (counts: Iterable<readonly [noun: string, count: number, suffix?: string]>): string =>
  [...counts].flatMap(([noun, count, suffix = ""]) => (count > 0 ? plural(count, noun) + suffix : [])).join(", ");

export const describeImport = ({ added, types, hosts, sessions, skipped, unreadable }: Summary): string => {
  const from = plural(sessions, "session");
  const passed = counted([
    ["unknown record", skipped.unknown],
    ["torn line", skipped.torn],
    ["line", skipped.tooLong, ` over ${MAX_RECORD_BYTES >> 20} MB`],
    ["forgotten turn", skipped.forgotten],
    ["file", skipped.foreign, " with no conversation"],
  ]);
  const nothing =
    sessions > 0
      ? `Nothing new in ${from}.`
      : "No transcripts were found; to name a file or folder: cuelog import PATH";
  return [
    added > 0 ? `Imported ${counted(Object.entries(types))} from ${from} (${Object.keys(hosts).join(", ")}).` : nothing,
    passed && `Passed over ${passed}.`,
    ...unreadable.map(({ path, problem }) => inert(`Could not read ${path}: ${problem}`)),
    added > 0 && "To see which contexts earn their place: cuelog grades",
  ]
    .filter(Boolean)
    .join("\n");
};
