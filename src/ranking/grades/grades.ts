// Grades read only what compaction keeps whole: daily totals, lessons, sightings, connections, listings and mutes.
import { PARKED } from "../../events/parking.ts";
import type { Settings } from "../../events/settings.ts";
import { dateOf, dayOf } from "../../events/time.ts";
import { within } from "../../projections/daily.ts";
import type { State } from "../../projections/routing.ts";
import { type Corpus, compareText } from "../corpus.ts";
import { hitRateOf } from "../hints.ts";
import { rounded } from "../record.ts";
import { diagnose, TRIAL_DAYS } from "./diagnose.ts";
import { lackOf } from "./lacking.ts";
import { CHECKS, lostProfile, type Profile, summaryOf } from "./profile.ts";
import { IDLE_DAYS, letterOf, scoreOf, usageOf, useOf } from "./score.ts";

export interface Grading {
  readonly host: string;
  readonly corpus: Corpus;
  readonly profiles: readonly Profile[];
  readonly state: State;
  readonly settings: Settings;
  readonly today: number;
  /** The day on which a file was made, or undefined if it is not there. */
  readonly madeOn: (path: string) => number | undefined;
}

/** Contexts that were used or suggested inside the window, and whose file is gone. */
const removedOf = ({ profiles, state, settings, today, madeOn }: Grading, names: readonly string[]): Profile[] => {
  const present = new Set(profiles.map(({ name }) => name));
  const window = settings["windows.routingDays"];
  return names.flatMap((name) => {
    if (present.has(name)) return [];
    const { kind, path } = state.found.get(name)!;
    const history = [state.frecency.get(name)?.days, state.hitRates.get(name)?.shown];
    // One whose file is still there belongs to another project or host, or is switched off.
    const gone = history.some((days) => within(days, today, window) > 0) && madeOn(path) === undefined;
    return gone ? lostProfile({ name, kind, path }, { missing: true }) : [];
  });
};

/** Returns the function that counts the days of history, up to now, in which a context was there to be picked. */
const watcher = ({ state, today, madeOn }: Grading, listedOn: (name: string) => number | undefined) => {
  let start: number | undefined;
  const startOfHistory = () => {
    let day = today;
    for (const name of state.found.keys()) day = Math.min(day, state.found.get(name)!.day);
    for (const name of state.frecency.keys()) day = Math.min(day, state.frecency.get(name)!.days[0] ?? today);
    return day;
  };
  return ({ name, path }: Profile): number => {
    const known = Math.min(today, state.found.get(name)?.day ?? today, listedOn(name) ?? today);
    if (today - known >= TRIAL_DAYS) return today - known;
    // An import reaches back before cuelog first saw the file.
    start ??= startOfHistory();
    return today - (start < known ? Math.min(known, Math.max(start, madeOn(path) ?? today)) : known);
  };
};

/** Every context's grade with its evidence, the best first. */
export const gradeAll = (grading: Grading) => {
  const { host, state, settings, today } = grading;
  const listing = state.listings.get(host);
  const [described, bare] = [new Set(listing?.described), new Set(listing?.bare)];
  const listedDay = listing && dayOf(listing.at);
  const listedOn = listedDay !== undefined && today - listedDay < IDLE_DAYS ? dateOf(listedDay) : undefined;
  const watchedDays = watcher(grading, (name) => (described.has(name) || bare.has(name) ? listedDay : undefined));
  const lackIn = (name: string) => {
    const [card, lessons] = [grading.corpus.find(name), lessonsOf(name)];
    return card && lackOf(summaryOf(card), lessons);
  };
  const dates = new Map<number, string>();
  const dateOrNull = (day: number | undefined) =>
    day === undefined ? null : (dates.get(day) ?? dates.set(day, dateOf(day)).get(day)!);
  const lessonsOf = (name: string) =>
    (state.lessons.get(name) ?? []).filter(([day]) => today - day < settings["windows.learnDays"]);
  const picksOf = (name: string) => within(state.frecency.get(name)?.days, today, IDLE_DAYS);

  const grade = (profile: Profile) => {
    const { name, kind, path, origin, failed, full, least } = profile;
    const use = useOf(state.frecency.get(name)?.days, today, kind === "knowledge" ? state.routed.get(name) : undefined);
    const { shown, hits, rate } = hitRateOf(name, grading);
    const muted = Boolean(state.mutes.get(name));
    const cutOn = kind === "skill" && full > least && bare.has(name) ? listedOn : undefined;
    const findings = diagnose({
      profile,
      use,
      today,
      shown,
      rate,
      muted,
      cutOn,
      picksOf,
      watchedDays: () => watchedDays(profile),
      lack: () => lackIn(name),
    });
    const parts = { usage: usageOf(use, today), hitRate: rate, structure: 1 - failed.length / CHECKS.length };
    const score = profile.fault ? 0 : rounded(scoreOf(parts));
    const tokens = cutOn ? least : full;
    return {
      name,
      kind,
      path,
      origin,
      grade: letterOf(score, use.last !== undefined),
      score,
      picks: use.picks,
      recentPicks: use.recent,
      lastPicked: dateOrNull(use.lastPick),
      lastUsed: dateOrNull(use.last),
      shown,
      hits,
      hitRate: rounded(rate),
      usage: rounded(parts.usage),
      structure: rounded(parts.structure),
      failedChecks: failed,
      diagnosis: findings[0].diagnosis,
      findings,
      /** In every session's listing. */
      tokens,
      /** How many of those parking would save. */
      saving: tokens - least,
      unused: findings.some(({ diagnosis }) => diagnosis === "never needed" || diagnosis === "no longer needed"),
      parked: origin === PARKED,
      muted,
    };
  };
  return [...grading.profiles, ...removedOf(grading, [...state.found.keys()])]
    .map(grade)
    .sort((a, b) => compareText(a.grade, b.grade) || b.score - a.score || compareText(a.name, b.name));
};

export type Grade = ReturnType<typeof gradeAll>[number];

export const totalsOf = (grades: readonly Grade[]) => {
  const tokensOf = (some: readonly Grade[]) => some.reduce((sum, { tokens }) => sum + tokens, 0);
  const unused = grades.filter((one) => one.unused && !one.parked);
  return {
    contexts: grades.length,
    tokens: tokensOf(grades),
    unused: unused.length,
    unusedTokens: tokensOf(unused),
    parked: grades.filter(({ parked }) => parked).length,
    tooNew: grades.filter(({ findings }) => findings.some(({ diagnosis }) => diagnosis === "too new to judge")).length,
  };
};

export type Totals = ReturnType<typeof totalsOf>;
