import { SIZES, type Trial } from "./examples.ts";
import type { Example } from "./logistic.ts";

/** What a mistake of each sort costs. An orphan's sibling is often a fair answer, and so is a wrong leader. */
const COST = { labelled: 1, silent: 1.7, orphan: 0.15, wrong: 0.1, drawn: 0.5 };

/** Each suite counts alike, whatever its number of prompts, and its drawn catalogs together count half as much. */
export const examplesOf = (trials: readonly Trial[]): Example[] => {
  const groupOf = ({ suite, size, sort }: Trial) => `${suite} ${size} ${sort}`;
  const counts = new Map<string, number>();
  for (const trial of trials) counts.set(groupOf(trial), (counts.get(groupOf(trial)) ?? 0) + 1);
  return trials.flatMap((trial) => {
    const { evidence, right, size, sort } = trial;
    const cost = sort === "labelled" && !right ? COST.wrong : COST[sort];
    const weight = (cost * (size ? COST.drawn / SIZES.length : 1)) / counts.get(groupOf(trial))!;
    return evidence ? { evidence, right, weight } : [];
  });
};
