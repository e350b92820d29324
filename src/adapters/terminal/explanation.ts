import type { Explanation } from "../../ranking/explanation.ts";
import type { WhyNot } from "../../ranking/why-not.ts";
import { describeDecision, factorLines } from "./decision.ts";
import { shortTime } from "./event-line.ts";
import { selectionLines } from "./selection.ts";
import { oneLine, paint } from "./text.ts";

type Told = Explanation & { obstacle?: string | undefined; not?: WhyNot & { because: string; remedy: string } };

const recordedLines = ({ candidates, obstacle }: Told): string[] => [
  ...(candidates.length > 0 ? [""] : []),
  ...candidates.map(({ name, score }) => `○ ${oneLine(name)}  ${score.toFixed(2)}`),
  paint.dim(`Only the recorded result is shown, because ${obstacle}.`),
];

const afterLines = ({ picked, unused }: Told): string[] => {
  const lines = [
    ...picked.map(
      ({ context, by, suggested }) =>
        `${oneLine(context)}: ${suggested ? "suggested, and" : "not suggested, but"} picked by the ${by}`,
    ),
    ...unused.map((name) => `${oneLine(name)}: suggested, not used`),
  ];
  return lines.length === 0
    ? ["Afterwards: nothing was picked."]
    : ["Afterwards:", ...lines.map((line) => `  ${line}`)];
};

const notLines = ({ not }: Told): string[] =>
  not
    ? [
        "",
        `${paint.bold(`Why not ${oneLine(not.name)}?`)} ${not.because}`,
        ...(not.factors?.score ? factorLines(not.factors).map((line) => `    ${line}`) : []),
        ...(not.remedy ? [`To change that: ${not.remedy}`] : []),
      ]
    : [];

export const describeExplanation = (told: Told): string =>
  [
    paint.dim(`${shortTime(told.at)} UTC  decision ${oneLine(told.id)}  session ${oneLine(told.session ?? "none")}`),
    describeDecision(told.reproduced ? told : { ...told, candidates: [] }),
    ...(told.reproduced ? [] : recordedLines(told)),
    ...(told.selection ? ["", ...selectionLines(told.selection)] : []),
    "",
    ...afterLines(told),
    ...notLines(told),
  ].join("\n");
