import type { EventOf } from "../../events/event.ts";
import type { Grade, Totals } from "../../ranking/grades/grades.ts";
import { BUSY_DAYS } from "../../ranking/grades/score.ts";
import { shellWord } from "../shell.ts";
import { costLine, spread } from "./grades.ts";
import { grouped, oneLine, paint, percent, plural } from "./text.ts";

interface Facts extends Totals {
  readonly host: string;
  readonly hooked: readonly { readonly host: string; readonly title: string }[];
  readonly shown: number;
  readonly hits: number;
  readonly latest: EventOf<"injection"> | null;
}

const MENDABLE: readonly Grade["diagnosis"][] = [
  "unreadable",
  "badly formed",
  "shadowed by a near-duplicate",
  "suggested but ignored",
  "used but never suggested",
];

const ailing = (grades: readonly Grade[]) =>
  grades.filter(({ diagnosis, parked, muted }) => MENDABLE.includes(diagnosis) && !parked && !muted);

/** The one command that would help most now. */
export const nextStep = (facts: Facts, grades: readonly Grade[], canImport: boolean) => {
  const step = (command: string, why: string) => ({ command: `cuelog ${command}`, why });
  if (canImport) return step("import", "reads your past sessions, to see what you use");
  if (facts.contexts === 0) return step("doctor", "says where it looked for contexts");
  if (facts.hooked.length === 0) return step("init", "installs the hook that suggests what fits a prompt");
  if (facts.latest?.reason === "degraded") return step("doctor", "says why the hook could not decide last time");
  const saving = grades.reduce((sum, one) => sum + (one.unused && one.origin === "user" ? one.saving : 0), 0);
  if (saving > 0) return step("park --unused", "previews what parking the unused ones saves");
  const [first] = ailing(grades);
  if (first) return step(`grades ${shellWord(first.name)}`, `has the remedy for "${first.diagnosis}"`);
  return step("report", "writes a page of charts, grades and decisions");
};

const decisionLine = ({ at, outcome, suggested, asked = [], connected }: EventOf<"injection">): string => {
  const names = outcome === "suggest" ? suggested : outcome === "ask" ? asked : outcome === "silent" ? [] : [connected];
  return `${oneLine(`${outcome} ${names.join(", ")}`, 32)}, ${at.slice(0, 16).replace("T", " ")} UTC`;
};

export const describeSummary = (
  facts: Facts & { readonly next: ReturnType<typeof nextStep> },
  grades: readonly Grade[],
  hitDays: number,
): string => {
  const { hooked, contexts, parked, shown, hits, latest, next } = facts;
  const used = grades.filter(({ recentPicks }) => recentPicks > 0).sort((a, b) => b.recentPicks - a.recentPicks);
  const mendable = ailing(grades).length;
  const favourites = used.slice(0, 3).map(({ name, recentPicks }) => `${oneLine(name, 16)} ${recentPicks}`);
  const lines = {
    Hook: hooked.length > 0 ? `installed in ${hooked.map(({ title }) => title).join(", ")}` : "not installed",
    Contexts: contexts > 0 ? `${grouped(contexts)}: ${spread(grades)}` : "none found",
    Listing: contexts > 0 && costLine(facts),
    Parked: parked > 0 && plural(parked, "context"),
    "To mend": mendable > 0 && `${plural(mendable, "context")} (cuelog grades)`,
    "Top picks": used.length > 0 && `${favourites.join(", ")} in ${BUSY_DAYS} days`,
    "Hit rate": shown > 0 && `${percent(hits / shown)} of ${plural(shown, "suggestion")} in ${plural(hitDays, "day")}`,
    Latest: latest && `${decisionLine(latest)} (cuelog why)`,
  };
  return [
    `${paint.bold("cuelog")} for ${facts.host}`,
    "",
    ...Object.entries(lines).flatMap(([label, text]) => (text ? `  ${paint.dim(label.padEnd(11))}${text}` : [])),
    "",
    `Next: ${paint.bold(oneLine(next.command))}  ${next.why}`,
    paint.dim("Every command: cuelog --help"),
  ].join("\n");
};
