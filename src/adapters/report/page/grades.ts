import type { Report } from "../gather.ts";
import { button, count, disclosure, el, section } from "./dom.ts";
import { searchable } from "./list.ts";

type Grade = Report["grades"][number];

interface Column {
  readonly title: string;
  readonly value: (one: Grade) => string | number;
  readonly cell?: (one: Grade) => Node | string;
  readonly numeric?: true;
}

const evidence = (one: Grade) => [
  ...one.findings.map(({ diagnosis, detail, remedy }, index) =>
    el(
      "p",
      {},
      `${index > 0 ? `Also ${diagnosis}: ` : ""}${detail}.`,
      !!remedy && el("span", { class: "remedy" }, `Remedy: ${remedy}`),
    ),
  ),
  el(
    "p",
    { class: "muted" },
    `Usage ${one.usage.toFixed(2)}, hit rate ${one.hitRate.toFixed(2)}, structure ${one.structure.toFixed(2)}`,
    one.failedChecks.length > 0 && ` (failed: ${one.failedChecks.join(", ")})`,
  ),
  el("p", { class: "muted" }, one.description),
  el("code", { class: "muted" }, one.path),
];

const labelOf = ({ diagnosis, parked, muted }: Grade) =>
  `${diagnosis}${parked ? " (parked)" : ""}${muted ? " (muted)" : ""}`;

const COLUMNS: readonly Column[] = [
  { title: "Grade", value: (one) => one.grade, cell: ({ grade }) => el("span", { class: `grade ${grade}` }, grade) },
  { title: "Name", value: (one) => one.name },
  { title: "Kind", value: (one) => one.kind },
  { title: "Score", value: (one) => one.score, cell: (one) => one.score.toFixed(2), numeric: true },
  { title: "Picks", value: (one) => one.picks, numeric: true },
  { title: "Shown", value: (one) => one.shown, numeric: true },
  { title: "Hits", value: (one) => one.hits, numeric: true },
  { title: "Frecency", value: (one) => one.frecency, cell: (one) => one.frecency.toFixed(1), numeric: true },
  { title: "Tokens", value: (one) => one.tokens, numeric: true },
  { title: "Diagnosis", value: labelOf, cell: (one) => disclosure([labelOf(one)], () => evidence(one)) },
];

const classOf = ({ numeric, title }: Column) => (numeric ? "number" : title.toLowerCase().concat("-column"));

const row = (one: Grade) =>
  el(
    "tr",
    {},
    ...COLUMNS.map((column) =>
      el("td", { class: classOf(column) }, column.cell?.(one) ?? column.value(one).toLocaleString("en-US")),
    ),
  );

const { compare: compareText } = new Intl.Collator("en", { numeric: true });

export const gradeTable = ({ grades }: Report) => {
  const body = el("tbody");
  const diagnoses = [...new Set(grades.flatMap(({ findings }) => findings.map(({ diagnosis }) => diagnosis)))].sort();
  const { controls, more, sort } = searchable({
    noun: "contexts",
    items: grades,
    textOf: (one) => [one.name, one.kind, labelOf(one), one.description].join(" "),
    filters: [
      ["Every diagnosis", () => true],
      ...diagnoses.map((wanted) => {
        const has = ({ findings }: Grade) => findings.some(({ diagnosis }) => diagnosis === wanted);
        return [`${wanted} (${count(grades.filter(has).length)})`, has] as const;
      }),
    ],
    holder: body,
    render: row,
  });

  const sortBy = ({ value, numeric }: Column, head: HTMLElement) => {
    const was = head.getAttribute("aria-sort");
    const descending = was ? was === "ascending" : Boolean(numeric);
    for (const other of heads) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", descending ? "descending" : "ascending");
    const order = (a: Grade, b: Grade) =>
      numeric ? Number(value(a)) - Number(value(b)) : compareText(String(value(a)), String(value(b)));
    sort((a, b) => (descending ? order(b, a) : order(a, b)));
  };
  const heads = COLUMNS.map((column) => {
    const head = el("th", { scope: "col", class: classOf(column) });
    head.append(button(column.title, () => sortBy(column, head)));
    return head;
  });
  heads[0]!.setAttribute("aria-sort", "ascending");

  return section(
    "grades",
    "Grades",
    "0.45 × usage + 0.30 × hit rate + 0.25 × structure. Open a diagnosis for its evidence and remedy.",
    controls,
    el("div", { class: "scroll" }, el("table", {}, el("thead", {}, el("tr", {}, ...heads)), body)),
    more,
  );
};
