import type { Comparison } from "../../ranking/what-if/compare.ts";
import { ENOUGH, type Interval } from "../../ranking/what-if/interval.ts";
import { table } from "./output.ts";
import { bar, oneLine, paint, percent, plural, points } from "./text.ts";

const PROMPTS_SHOWN = 10;

const MEASURES = [
  { key: "hitAt1", title: "hit@1", show: points },
  { key: "hitAt3", title: "hit@3", show: points },
  { key: "mrr", title: "MRR", show: (value: number | null) => value?.toFixed(3) ?? "-" },
] as const;

const intervalText = (interval: Interval | null, show: (value: number) => string): string => {
  if (!interval) return paint.dim("too little data");
  const signed = (value: number) => `${value >= 0 ? "+" : ""}${show(value).replace("%", "")}`;
  const colour = interval.low > 0 ? paint.green : interval.high < 0 ? paint.red : String;
  return colour(`${signed(interval.mean)} (${signed(interval.low)} to ${signed(interval.high)})`);
};

const promptLines = (title: string, rows: Comparison["gainedPrompts"]): string[] => {
  if (rows.length === 0) return [];
  const said = (names: readonly string[]) => oneLine(names.join(", ")) || "silence";
  const lines = rows
    .slice(0, PROMPTS_SHOWN)
    .map(
      ({ id, prompt, picked, baseline, candidate }) =>
        `  ${paint.dim(oneLine(id))} ${oneLine(prompt, 90)}\n      picked ${said(picked)}; ${said(baseline)} → ${said(candidate)}`,
    );
  return [
    "",
    paint.bold(title),
    ...lines,
    ...(rows.length > lines.length ? [`  and ${rows.length - lines.length} more in --json`] : []),
  ];
};

/** What a reader must know before trusting the figures. */
const caveats = ({ enoughData, picked, unprompted, assumedCatalog }: Comparison): string[] =>
  [
    !enoughData &&
      `Too little data to judge: that takes ${ENOUGH.prompts} prompts with a pick, from ${ENOUGH.sessions} sessions.`,
    picked > unprompted &&
      `${picked - unprompted} of the ${picked} picks followed a suggestion, and so favour the weights that made it.`,
    assumedCatalog > 0 && `${plural(assumedCatalog, "prompt")} had no recorded catalog, so today's was assumed.`,
  ].filter((line) => typeof line === "string");

export const describeComparison = (comparison: Comparison): string => {
  const { prompts, changed, gained, lost, baseline, candidate, intervals, picked, unprompted, level } = comparison;
  if (prompts === 0) return "The log holds no prompts to try this on; `cuelog import` brings in your past sessions.";
  const rows = (
    indent: string,
    before: Comparison["baseline"]["unprompted"],
    after: typeof before,
    between: typeof intervals.unprompted,
  ) =>
    MEASURES.map(({ key, title, show }) => [
      indent + title,
      show(before[key]),
      show(after[key]),
      intervalText(between[key], show),
    ]);
  return [
    changed === 0
      ? `No suggestion changes, in ${plural(prompts, "prompt")}.`
      : `Suggestions change for ${changed} of ${plural(prompts, "prompt")}: ${gained} gained, ${lost} lost.`,
    "",
    table(
      ["", "baseline", "candidate", `difference (${percent(level)} interval)`],
      [
        [`all picks (${picked})`, "", "", ""],
        ...rows("  ", baseline, candidate, intervals),
        [`unprompted picks (${unprompted})`, "", "", ""],
        ...(unprompted > 0 ? rows("  ", baseline.unprompted, candidate.unprompted, intervals.unprompted) : []),
        ["speaks on", points(baseline.speaks), points(candidate.speaks), ""],
        ...(baseline.tokens + candidate.tokens > 0
          ? [["tokens injected, about", baseline.tokens, candidate.tokens, ""]]
          : []),
      ],
    ),
    ...promptLines("Gained", comparison.gainedPrompts),
    ...promptLines("Lost", comparison.lostPrompts),
    "",
    ...caveats(comparison),
  ]
    .join("\n")
    .trimEnd();
};

export const describeSweep = (
  key: string,
  current: unknown,
  sweep: readonly (Comparison & { value: unknown })[],
): string => {
  const row = (label: string, { hitAt1, hitAt3, mrr, speaks, tokens, unprompted }: Comparison["baseline"]) => [
    label,
    `${bar(hitAt1 ?? 0)} ${points(hitAt1)}`,
    points(hitAt3),
    MEASURES[2].show(mrr),
    points(unprompted.hitAt1),
    `${bar(speaks ?? 0)} ${points(speaks)}`,
    tokens,
  ];
  return [
    table(
      [key, "hit@1", "hit@3", "MRR", "unprompted", "speaks on", "tokens", "gained", "lost", "MRR against now"],
      [
        [...row(`${current} (now)`, sweep[0]!.baseline), "", "", ""],
        ...sweep.map(({ value, candidate, gained, lost, intervals }) => [
          ...row(`${value}`, candidate),
          gained,
          lost,
          intervalText(intervals.mrr, MEASURES[2].show),
        ]),
      ],
    ),
    "",
    `${plural(sweep[0]!.prompts, "prompt")}, ${sweep[0]!.picked} with a pick. "unprompted" is hit@1 on picks that had not been suggested.`,
    ...caveats(sweep[0]!),
  ].join("\n");
};
