import type { PromptRow, Result } from "./evaluate.ts";

/** The mean of some numbers, or null if there are none. */
export const meanOf = (values: readonly (number | boolean)[]): number | null =>
  values.length === 0 ? null : values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;

/** The place of the first right name in a ranking, from 1; infinite if there is none. */
export const rankOf = (ranked: readonly string[], right: readonly string[]): number =>
  ranked.findIndex((name) => right.includes(name)) + 1 || Number.POSITIVE_INFINITY;

export const rankMetrics = (ranks: readonly number[]) => ({
  hitAt1: meanOf(ranks.map((rank) => rank === 1)),
  hitAt3: meanOf(ranks.map((rank) => rank <= 3)),
  mrr: meanOf(ranks.map((rank) => 1 / rank)),
});

type Answer = Pick<Result, "ranked" | "suggested" | "connected" | "outcome">;

const spoke = ({ outcome }: Answer): boolean => outcome !== "silent" && outcome !== "stay";

const delivered = ({ suggested, connected }: Answer, right: readonly string[]): boolean =>
  right.some((name) => suggested.includes(name) || connected === name);

/** Whether a row that has a label got what it asked for. */
export const isMiss = ({ expect }: PromptRow, answer: Answer): boolean =>
  expect ? (expect.length === 0 ? spoke(answer) : !delivered(answer, expect)) : false;

/** Shares from 0 to 1, or null where no row bears on one. */
export const metricsOf = (rows: readonly PromptRow[], answers: readonly Answer[]) => {
  const topics = new Map<unknown, readonly string[]>();
  const labelled = rows.flatMap(({ expect, session }, index) => {
    if (!expect?.length) return [];
    const inSession = session !== undefined && session !== null;
    const before = inSession ? topics.get(session) : undefined;
    topics.set(session, expect);
    const switched = before !== undefined && !expect.some((name) => before.includes(name));
    const answer = answers[index]!;
    return { rank: rankOf(answer.ranked, expect), right: delivered(answer, expect), inSession, switched };
  });
  const silent = answers.filter((_, index) => rows[index]!.expect?.length === 0);
  return {
    prompts: rows.length,
    labelled: labelled.length,
    silent: silent.length,
    ...rankMetrics(labelled.map(({ rank }) => rank)),
    recall: meanOf(labelled.map(({ right }) => right)),
    falseSuggestions: meanOf(silent.map(spoke)),
    connected: meanOf(labelled.filter(({ inSession }) => inSession).map(({ right }) => right)),
    switches: meanOf(labelled.filter(({ switched }) => switched).map(({ right }) => right)),
  };
};
