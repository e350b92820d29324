import type { Check, Profile } from "./profile.ts";
import { IDLE_DAYS, type Use } from "./score.ts";

/** A context without a pick is not judged until history covers this many of its days. */
export const TRIAL_DAYS = 14;
/** Followed less often than this, its suggestions are noise. */
const IGNORED = 0.2;
/** A near-duplicate shadows a context if it is picked this many times as often. */
const OUTPICKED = 4;
/** Without these the host cannot offer a context properly. Headings and a body only lower the score. */
const VITAL: readonly Check[] = ["front matter", "name", "description"];

export type Finding =
  | { readonly diagnosis: "healthy" | "missing" }
  | { readonly diagnosis: "unreadable"; readonly why: string; readonly fix: string }
  | { readonly diagnosis: "badly formed"; readonly checks: readonly Check[] }
  | {
      readonly diagnosis: "shadowed by a near-duplicate";
      readonly twin: string;
      readonly similarity: number;
      readonly twinPicks: number;
    }
  | { readonly diagnosis: "suggested but ignored" }
  | ({ readonly diagnosis: "used but never suggested" } & Lack)
  | { readonly diagnosis: "description cut from the listing"; readonly listed: string }
  | { readonly diagnosis: "too new to judge" | "never needed" | "no longer needed"; readonly days: number };

export type Diagnosis = Finding["diagnosis"];

interface Lack {
  readonly words: readonly string[];
  readonly missed: number;
  readonly requests: number;
}

export interface Case {
  readonly profile: Profile;
  readonly use: Use;
  readonly today: number;
  readonly shown: number;
  readonly rate: number;
  readonly muted: boolean;
  /** The date of the newest listing, if that gave its name alone. */
  readonly cutOn: string | undefined;
  /** The rest are dear, and asked for only when they matter. */
  readonly watchedDays: () => number;
  readonly picksOf: (name: string) => number;
  readonly lack: () => Lack | undefined;
}

/** Everything that is the matter with a context, what most needs attention first. */
export const diagnose = (one: Case): [Finding, ...Finding[]] => {
  const { profile, use, shown } = one;
  const { fault } = profile;
  if (fault)
    return [fault.missing ? { diagnosis: "missing" } : { diagnosis: "unreadable", why: fault.why, fix: fault.fix }];

  const findings: Finding[] = [];
  const checks = profile.failed.filter((check) => VITAL.includes(check));
  if (checks.length > 0) findings.push({ diagnosis: "badly formed", checks });

  const routed = profile.access !== "manual" && !one.muted;
  const shadow = shadowOf(one);
  if (shadow) findings.push(shadow);
  const ignored = routed && one.rate < IGNORED;
  if (ignored) findings.push({ diagnosis: "suggested but ignored" });
  const lack = routed && use.picks > 0 && shown === 0 ? one.lack() : undefined;
  if (lack) findings.push({ diagnosis: "used but never suggested", ...lack });

  const days = use.last === undefined ? one.watchedDays() : one.today - use.last;
  if (use.last === undefined && days < TRIAL_DAYS) findings.push({ diagnosis: "too new to judge", days });
  if (one.cutOn) findings.push({ diagnosis: "description cut from the listing", listed: one.cutOn });
  if (use.last === undefined && days >= TRIAL_DAYS) findings.push({ diagnosis: "never needed", days });
  if (use.last !== undefined && days >= IDLE_DAYS) findings.push({ diagnosis: "no longer needed", days });

  const [first = { diagnosis: "healthy" }, ...rest] = findings;
  return [first, ...rest];
};

const shadowOf = ({ profile, picksOf }: Case): Finding | undefined => {
  for (const [twin, similarity] of profile.twins) {
    const twinPicks = picksOf(twin);
    if (twinPicks > 0 && twinPicks >= OUTPICKED * picksOf(profile.name))
      return { diagnosis: "shadowed by a near-duplicate", twin, similarity, twinPicks };
  }
  return undefined;
};
