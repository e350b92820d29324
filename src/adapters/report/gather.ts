import * as Effect from "effect/Effect";
import { dateOf, dayOf, isoOf } from "../../events/time.ts";
import { daysOf, decayed } from "../../projections/daily.ts";
import { totalsOf } from "../../ranking/grades/grades.ts";
import { HINTS } from "../../ranking/hints.ts";
import { rounded } from "../../ranking/record.ts";
import { gatherGrades } from "../grades/gather.ts";
import { explained } from "../terminal/diagnosis.ts";
import { gatherDecisions } from "./decisions.ts";

const MAX_DESCRIPTION = 400;

const sum = <A>(list: readonly A[], count: (one: A) => number) => list.reduce((all, one) => all + count(one), 0);

/** Everything that the page shows, for the last `days` days. */
export const gatherReport = Effect.fnUntraced(function* (host: string, days: number) {
  const { grades, corpus, state, settings, now } = yield* gatherGrades(host);
  const today = dayOf(now);
  const firstDay = today - days + 1;
  const { rows, listed } = yield* gatherDecisions(settings, firstDay);

  const timeline = Array.from({ length: days }, (_, index) => ({
    date: dateOf(firstDay + index),
    suggestions: 0,
    silences: 0,
    picks: 0,
  }));
  for (const { at, outcome } of rows) {
    const day = timeline[dayOf(at) - firstDay];
    if (day) day[outcome === "silent" ? "silences" : "suggestions"]++;
  }
  for (const name of state.frecency.keys()) {
    for (const [on, picks] of daysOf(state.frecency.get(name)!.days)) {
      const day = timeline[on - firstDay];
      if (day) day.picks += picks;
    }
  }

  const descriptions = new Map(corpus.cards().map((card) => [`${card.kind} ${card.name}`, card.description]));
  const simulated = rows.filter(({ id }) => id === undefined);
  const answered = simulated.filter(({ picked }) => picked.length > 0);
  return {
    host,
    at: isoOf(now),
    halfLifeDays: settings["frecency.halfLifeDays"],
    hitDays: settings["hitRate.days"],
    figures: {
      ...totalsOf(grades),
      days,
      prompts: rows.length,
      silences: rows.filter(({ outcome }) => outcome === "silent").length,
      picks: sum(timeline, ({ picks }) => picks),
      shown: sum(grades, ({ shown }) => shown),
      hits: sum(grades, ({ hits }) => hits),
      /** Prompts that no hook saw; those of them that led to a pick; and those where the router names that pick. */
      simulated: simulated.length,
      simulatedPicks: answered.length,
      caught: answered.filter(({ picked, raised }) => picked.some((name) => raised.includes(name))).length,
    },
    timeline,
    grades: grades.map((grade) => ({
      ...explained(grade),
      description: descriptions.get(`${grade.kind} ${grade.name}`)?.slice(0, MAX_DESCRIPTION) ?? "",
      frecency: rounded(decayed(state.frecency.get(grade.name)?.days, today, settings["frecency.halfLifeDays"])),
      boost: rounded(HINTS.frecency(grade.name, { state, settings, today, session: undefined }).factor),
    })),
    decisions: rows.slice(0, listed),
  };
});

export type Report = Effect.Success<ReturnType<typeof gatherReport>>;
