import { meanOf, rankMetrics } from "../metrics.ts";
import { pairedInterval } from "./interval.ts";
import type { Answer, Trial } from "./simulate.ts";

const GROUPS = {
  all: { has: ({ picked }: Trial) => picked.length > 0, rank: ({ rank }: Answer) => rank },
  unprompted: {
    has: ({ unprompted }: Trial) => unprompted.length > 0,
    rank: ({ unpromptedRank }: Answer) => unpromptedRank,
  },
};
type Group = (typeof GROUPS)["all"];

const ranksOf = (trials: readonly Trial[], arm: number, { has, rank }: Group) =>
  trials.filter(has).map(({ answers }) => rank(answers[arm]!));

/** How one arm did. Shares are from 0 to 1, and null where nothing was picked. */
export const armMetrics = (trials: readonly Trial[], arm: number) => ({
  ...rankMetrics(ranksOf(trials, arm, GROUPS.all)),
  speaks: meanOf(trials.map(({ answers }) => answers[arm]!.raised.length > 0)),
  tokens: trials.reduce((sum, { answers }) => sum + answers[arm]!.tokens, 0),
  unprompted: rankMetrics(ranksOf(trials, arm, GROUPS.unprompted)),
});

const intervalsOf = (trials: readonly Trial[], arm: number, { has, rank }: Group, level: number) => {
  const of = (measure: (rank: number) => number | boolean) =>
    pairedInterval(
      trials.filter(has).map(({ prompt, answers }) => ({
        session: prompt.session ?? prompt.id,
        value: Number(measure(rank(answers[arm]!))) - Number(measure(rank(answers[0]!))),
      })),
      level,
    );
  return { hitAt1: of((place) => place === 1), hitAt3: of((place) => place <= 3), mrr: of((place) => 1 / place) };
};

/** One arm against the first, prompt by prompt. */
export const compare = (trials: readonly Trial[], arm: number, level = 0.95) => {
  const rows = trials.flatMap(({ prompt, picked, answers }) => {
    const [baseline, candidate] = [answers[0]!.raised, answers[arm]!.raised];
    const same = baseline.length === candidate.length && baseline.every((name) => candidate.includes(name));
    return same
      ? []
      : { id: prompt.id, at: prompt.at, session: prompt.session, prompt: prompt.text, picked, baseline, candidate };
  });
  const only = (one: "baseline" | "candidate", other: "baseline" | "candidate") =>
    rows.filter((row) => row.picked.some((name) => row[one].includes(name) && !row[other].includes(name)));
  const [gainedPrompts, lostPrompts] = [only("candidate", "baseline"), only("baseline", "candidate")];
  const intervals = intervalsOf(trials, arm, GROUPS.all, level);
  return {
    prompts: trials.length,
    changed: rows.length,
    gained: gainedPrompts.length,
    lost: lostPrompts.length,
    baseline: armMetrics(trials, 0),
    candidate: armMetrics(trials, arm),
    picked: trials.filter(GROUPS.all.has).length,
    unprompted: trials.filter(GROUPS.unprompted.has).length,
    assumedCatalog: trials.filter(({ assumed }) => assumed).length,
    enoughData: intervals.mrr !== null,
    level,
    intervals: { ...intervals, unprompted: intervalsOf(trials, arm, GROUPS.unprompted, level) },
    gainedPrompts,
    lostPrompts,
  };
};

export type Comparison = ReturnType<typeof compare>;
