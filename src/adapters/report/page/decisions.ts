import type { Row } from "../decisions.ts";
import type { Report } from "../gather.ts";
import { scoresOf } from "./breakdown.ts";
import { count, disclosure, el, section } from "./dom.ts";
import { searchable } from "./list.ts";

const VERBS = { suggest: "suggested", connect: "connected", ask: "asked", stay: "stayed", silent: "silent" };

const { format: timeOf } = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

const isHit = ({ picked, raised }: Row) => picked.some((name) => raised.includes(name));

const opened = (row: Row) => [
  el("blockquote", { dir: "auto" }, row.prompt),
  el(
    "p",
    {},
    el("strong", {}, [VERBS[row.outcome], row.raised.join(", ")].join(" ").trim()),
    `: ${row.reason}. `,
    row.picked.length > 0 ? `Picked in that turn: ${row.picked.join(", ")}.` : "Nothing was picked in that turn.",
  ),
  ...scoresOf(row),
  row.id === undefined
    ? el("p", { class: "muted" }, "No hook saw this prompt. This is what today's catalog and settings make of it.")
    : el("code", { class: "muted" }, `cuelog why ${row.id}`),
];

const item = (row: Row) =>
  el(
    "li",
    {},
    disclosure(
      [
        el("time", { datetime: row.at, class: "muted" }, timeOf(new Date(row.at))),
        el("span", { class: "prompt" }, row.prompt),
        el(
          "span",
          { class: row.outcome === "silent" ? "raised muted" : "raised" },
          row.raised.join(", ") || row.reason,
        ),
        el("span", { class: "muted" }, row.picked.length === 0 ? "" : isHit(row) ? "picked" : "other pick"),
        el("span", { class: `outcome ${row.outcome}` }, `${VERBS[row.outcome]}${row.id === undefined ? "*" : ""}`),
      ],
      () => opened(row),
    ),
  );

export const decisionList = ({ decisions, figures }: Report) => {
  const list = el("ol");
  const { controls, more } = searchable({
    noun: "decisions",
    items: decisions,
    textOf: (row) => [row.prompt, VERBS[row.outcome], row.reason, ...row.raised, ...row.picked, row.id].join(" "),
    filters: [
      ["Every outcome", () => true],
      ["Named a context", ({ outcome }) => outcome !== "silent"],
      ["Silent", ({ outcome }) => outcome === "silent"],
      ["Named, and picked", isHit],
      ["Suggested, not picked", (row) => row.outcome === "suggest" && !isHit(row)],
      ["Picked, not named", (row) => row.picked.length > 0 && !isHit(row)],
    ],
    holder: list,
    render: item,
  });
  const about = [
    decisions.length < figures.prompts
      ? `The newest ${count(decisions.length)} of ${count(figures.prompts)}.`
      : "The newest first.",
    figures.prompts > 0 ? "Open one for its scores." : "To read your past sessions, run: cuelog import",
    figures.simulated > 0 ? "* marks an imported prompt, whose decision is simulated." : "",
  ];
  return section("decisions", "Decisions", about.join(" "), controls, list, more);
};
