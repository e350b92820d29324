// What a decision opens to: each candidate's score as a bar, in its parts.
import type { Breakdown, Row } from "../decisions.ts";
import { el, percent } from "./dom.ts";

type Part = readonly [kind: string, value: number];

const bar = (parts: readonly Part[], full: number, label: string) =>
  el(
    "div",
    { class: "bar", role: "img", "aria-label": label },
    ...parts.map(([kind, value]) => {
      const part = el("span", { class: kind });
      part.style.width = `${(100 * Math.max(0, value)) / full}%`;
      return part;
    }),
  );

const line = (name: string, drawn: Node, score: number, standing = "", detail = "") =>
  el(
    "div",
    { class: "candidate" },
    el("strong", {}, name),
    drawn,
    el("span", { class: "number" }, score.toFixed(2)),
    el("span", {}, standing),
    detail !== "" && el("small", { class: "muted" }, detail),
  );

const PARTS = {
  "part-text": "text",
  "part-name": "name",
  "part-gain": "added by hints",
  "part-loss": "taken by hints",
};

const legend = () =>
  el(
    "p",
    { class: "legend muted" },
    ...Object.entries(PARTS).map(([kind, label]) => el("span", {}, el("i", { class: kind }), label)),
  );

const worked = ({ confidence, gate, candidates }: Breakdown) => {
  const full = Math.max(...candidates.map(({ score, text, nameScore }) => Math.max(score, text + nameScore))) || 1;
  const weighed = confidence !== null && gate !== null && confidence > 0 && confidence < 1;
  return [
    weighed && el("p", {}, `Confidence ${percent(confidence)}; the gate is at ${percent(gate)}.`),
    ...candidates.map(({ name, score, standing, text, nameScore, hints, words }) => {
      const base = text + nameScore;
      const kept = base > 0 ? Math.min(1, score / base) : 1;
      const parts: Part[] = [
        ["part-text", text * kept],
        ["part-name", nameScore * kept],
        [score > base ? "part-gain" : "part-loss", Math.abs(score - base)],
      ];
      const sum = `text ${text.toFixed(2)} + name ${nameScore.toFixed(2)}`;
      const factors = hints.map(([hint, factor]) => ` × ${hint.replace("hitRate", "hit rate")} ${factor.toFixed(2)}`);
      const formula = factors.length > 0 ? `(${sum})${factors.join("")}` : sum;
      return line(name, bar(parts, full, formula), score, standing.replace("-", " "), [formula, ...words].join(" · "));
    }),
    candidates.length > 0 && legend(),
  ];
};

const asRecorded = ({ obstacle, candidates }: NonNullable<Row["recorded"]>) => {
  const full = Math.max(...candidates.map(({ score }) => score)) || 1;
  return [
    el("p", { class: "muted" }, `Only its recorded scores are known, because ${obstacle}.`),
    ...candidates.map(({ name, score }) => line(name, bar([["part-text", score]], full, `score ${score}`), score)),
  ];
};

export const scoresOf = ({ breakdown, recorded }: Row) =>
  breakdown ? worked(breakdown) : recorded ? asRecorded(recorded) : [];
