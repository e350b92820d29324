/** With fewer judged prompts, or fewer sessions, an interval says more than the data does. */
export const ENOUGH = { prompts: 30, sessions: 5 };

const RESAMPLES = 2000;

export interface Interval {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/**
 * A bootstrap interval for the mean of paired differences, or null if there are too few. Whole sessions are resampled,
 * since the prompts of one are alike. The seed is fixed, so the same log gives the same interval.
 */
export const pairedInterval = (
  differences: readonly { session: string; value: number }[],
  level: number,
): Interval | null => {
  const bySession = new Map<string, [sum: number, count: number]>();
  for (const { session, value } of differences) {
    const [sum, count] = bySession.get(session) ?? [0, 0];
    bySession.set(session, [sum + value, count + 1]);
  }
  const groups = [...bySession.values()];
  if (differences.length < ENOUGH.prompts || groups.length < ENOUGH.sessions) return null;

  let seed = 1;
  const means = Float64Array.from({ length: RESAMPLES }, () => {
    let [sum, count] = [0, 0];
    for (let drawn = 0; drawn < groups.length; drawn++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      const group = groups[Math.floor((seed / 2 ** 32) * groups.length)]!;
      sum += group[0];
      count += group[1];
    }
    return sum / count;
  }).sort();
  const tail = Math.floor(((1 - level) / 2) * RESAMPLES);
  const mean = groups.reduce((total, [sum]) => total + sum, 0) / differences.length;
  return { mean, low: means[tail]!, high: means[RESAMPLES - 1 - tail]! };
};
