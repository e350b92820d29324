import { DEFAULTS, type SettingKey, type Settings } from "../../events/settings.ts";
import { armMetrics, compare } from "./compare.ts";
import type { Case, History } from "./history.ts";
import { type Arm, simulate } from "./simulate.ts";

/** The values tried for each weight, besides its default. The gate is left alone: no log says when silence was right. */
const GRID = {
  "words.name": [1, 2, 6],
  "words.description": [0.5, 2, 4],
  "words.headings": [0, 1],
  "words.body": [0.05, 0.6],
  "words.phrase": [0, 1],
  "words.k1": [0.8, 3],
  "words.b": [0.5, 1],
  "words.nameMix": [0, 0.4],
  "learn.weight": [0, 0.5, 3],
  "frecency.maxBoost": [1, 1.5],
  "frecency.halfLifeDays": [4, 60],
  "incumbent.boost": [1.1, 1.5],
  "hints.max": [1.2, 2],
} satisfies { [Key in SettingKey]?: number[] };

const EARLIER_SHARE = 0.6;
/** The search decides each of these some forty times. */
const MAX_SEARCHED = 600;
/** A step must gain this much MRR, so that noise does not move every weight. */
const MIN_GAIN = 0.005;
/** Stricter than `simulate`, because this is run again and again on much the same log. */
const LEVEL = 0.99;

const WEIGHTS = (Object.keys(DEFAULTS) as SettingKey[]).filter((key) => key in GRID || key.startsWith("words."));

/** Searches the weights on the earlier prompts, and judges the result on the later ones, which it never saw. */
export const tune = (history: History, current: Arm, advance?: (share: number) => void) => {
  const judged = [...history.cases.values()].filter(({ picked }) => picked.length > 0);
  const split = Math.ceil(judged.length * EARLIER_SHARE);
  const searched = new Set(
    judged
      .slice(0, split)
      .slice(-MAX_SEARCHED)
      .map(({ prompt }) => prompt),
  );
  const start = judged[split] ? history.events.indexOf(judged[split].prompt) : history.events.length;
  const earlier = { ...history, events: history.events.slice(0, start) };

  const bestOf = (options: readonly Settings[]): Settings => {
    const arms = options.map((settings) => ({ ...current, settings }));
    const trials = simulate(earlier, arms, { only: ({ prompt }) => searched.has(prompt) });
    const scores = options.map((_, arm) => (armMetrics(trials, arm).mrr ?? 0) + (arm === 0 ? MIN_GAIN : 0));
    return options[scores.indexOf(Math.max(...scores))]!;
  };
  let best = bestOf([
    current.settings,
    { ...current.settings, ...Object.fromEntries(WEIGHTS.map((key) => [key, DEFAULTS[key]])) },
  ]);
  for (const [step, [key, values]] of (Object.entries(GRID) as [SettingKey, number[]][]).entries()) {
    const others = [...new Set([DEFAULTS[key], ...values])].filter((value) => value !== best[key]);
    best = bestOf([best, ...others.map((value) => ({ ...best, [key]: value }))]);
    advance?.((step + 1) / (Object.keys(GRID).length + 1));
  }

  const later = new Set(history.events.slice(start));
  const trials = simulate(history, [current, { ...current, settings: best }], {
    only: ({ prompt }: Case) => later.has(prompt),
  });
  const comparison = compare(trials, 1, LEVEL);
  const changes = WEIGHTS.flatMap((key) =>
    best[key] === current.settings[key] ? [] : { key, from: current.settings[key], value: best[key] },
  );
  return {
    ...comparison,
    searched: searched.size,
    changes,
    recommended: changes.length > 0 && (comparison.intervals.mrr?.low ?? 0) > 0,
  };
};
