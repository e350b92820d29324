import { type Grade, type Totals, totalsOf } from "../../ranking/grades/grades.ts";
import { LETTERS, type Letter } from "../../ranking/grades/score.ts";
import { explained } from "./diagnosis.ts";
import { grouped, oneLine, paint, plural } from "./text.ts";

const COLOURS = { A: paint.green, B: paint.green, C: paint.yellow, D: paint.yellow, F: paint.red };

const PAINTED = new Map(LETTERS.map((grade) => [grade, paint.bold(COLOURS[grade](grade))]));

export const letter = (grade: Letter): string => PAINTED.get(grade)!;

/** How many contexts have each grade. */
export const spread = (grades: readonly Grade[]): string =>
  LETTERS.map((one) => `${letter(one)} ${grades.filter(({ grade }) => grade === one).length}`).join("  ");

export const costLine = ({ tokens, unused, unusedTokens }: Totals): string =>
  `about ${plural(tokens, "token")} a session` +
  (unusedTokens > 0 ? `, ${grouped(unusedTokens)} of them for ${plural(unused, "unused context")}` : "");

const briefly = ({ findings: [finding], parked, muted }: Grade): string => {
  let text: string = finding.diagnosis;
  if (finding.diagnosis === "badly formed") text += `: ${finding.checks.join(", ")}`;
  if (finding.diagnosis === "shadowed by a near-duplicate") text = `shadowed by ${finding.twin}`;
  if (finding.diagnosis === "used but never suggested") text += `: lacks ${finding.words.slice(0, 3).join(", ")}`;
  return oneLine(text, 70) + paint.dim(`${parked ? " (parked)" : ""}${muted ? " (muted)" : ""}`);
};

/** Padded here, because `table` takes seconds over thousands of rows. */
const rowsOf = (grades: readonly Grade[]): string[] => {
  const names = grades.map(({ name }) => oneLine(name, 48));
  const width = names.reduce((widest, name) => Math.max(widest, name.length), 4);
  const line = (name: string, kind: string, figures: readonly (string | number)[]) =>
    `${name.padEnd(width)}  ${kind.padEnd(9)}${figures.map((figure) => String(figure).padStart(7)).join("")}`;
  return [
    paint.dim(`   ${line("name", "kind", ["score", "picks", "shown", "hits", "tokens"])}  diagnosis`),
    ...grades.map((one, index) => {
      const figures = [one.score.toFixed(2), one.picks, one.shown, one.hits, one.tokens];
      return `${letter(one.grade)}  ${line(names[index]!, one.kind, figures)}  ${briefly(one)}`;
    }),
  ];
};

const describeGrades = (grades: readonly Grade[]): string => {
  if (grades.length === 0) return "No contexts found. `cuelog doctor` says where it looked.";
  const totals = totalsOf(grades);
  const noHistory = grades.every(({ lastUsed, shown }) => lastUsed === null && shown === 0) && totals.unused === 0;
  return [
    rowsOf(grades).join("\n"),
    "",
    `${plural(totals.contexts, "context")}: ${spread(grades)}`,
    `Listing them costs ${costLine(totals)}.`,
    noHistory ? "There is no history yet; `cuelog import` reads your past sessions." : [],
    `\`cuelog grades NAME\` shows the evidence and the remedy${totals.unusedTokens > 0 ? "; `cuelog park --unused` previews the saving" : ""}.`,
  ]
    .flat()
    .join("\n");
};

export const gradesText = (grades: readonly Grade[], json: boolean): string =>
  json ? JSON.stringify(grades.map(explained)) : describeGrades(grades);
