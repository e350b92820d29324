import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import type { Report } from "../gather.ts";
import { count, disclosure, el, plural, section } from "./dom.ts";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Legend, Tooltip);
Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;

const [MOST_USED, LONGEST_LABEL] = [10, 24];

const colour = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

const charts = new Map<HTMLCanvasElement, () => ChartConfiguration<"bar" | "line">>();

/** A canvas keeps its colours, so each change of theme draws them again. */
export const drawCharts = (): void => {
  Chart.defaults.color = colour("muted");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  for (const [canvas, configure] of charts) {
    Chart.getChart(canvas)?.destroy();
    new Chart(canvas, configure());
  }
};

/** A chart, and its figures as a table for those who cannot point at it. */
const chart = (label: string, rows: readonly string[][], configure: () => ChartConfiguration<"bar" | "line">) => {
  const canvas = el("canvas", { role: "img", "aria-label": label });
  charts.set(canvas, configure);
  const line = (cells: string[], index: number) =>
    el("tr", {}, ...cells.map((cell, column) => el(index ? "td" : "th", column ? { class: "number" } : {}, cell)));
  return [
    el("div", { class: "chart" }, canvas),
    disclosure(["As a table"], () => [el("table", {}, ...rows.map(line))]),
  ];
};

export const overTime = ({ timeline, figures }: Report) => {
  const series = (key: "suggestions" | "silences" | "picks", label: string) => ({
    label,
    data: timeline.map((day) => day[key]),
    backgroundColor: colour(key),
    borderColor: colour(key),
  });
  const rows = timeline.map((day) => [day.date, count(day.suggestions), count(day.silences), count(day.picks)]);
  const simulated = figures.simulated > 0 ? `, simulated for ${plural(figures.simulated, "imported prompt")}` : "";
  return section(
    "time",
    "Over time",
    `Decisions and picks by day (UTC)${simulated}.`,
    ...chart("Suggestions, silences and picks by day", [["Day", "Suggestions", "Silences", "Picks"], ...rows], () => ({
      type: "bar",
      data: {
        labels: timeline.map(({ date }) => date.slice(5)),
        datasets: [
          { ...series("picks", "Picks"), type: "line", stack: "picks", borderWidth: 2, pointRadius: 2 },
          { ...series("suggestions", "Suggestions"), stack: "prompts" },
          { ...series("silences", "Silences"), stack: "prompts" },
        ],
      },
      options: {
        interaction: { mode: "index", intersect: false },
        plugins: { legend: { position: "bottom", labels: { boxWidth: 12 } } },
        scales: {
          x: { stacked: true, grid: { display: false }, ticks: { maxRotation: 0, maxTicksLimit: 10 } },
          y: { stacked: true, beginAtZero: true, grid: { color: colour("line") }, ticks: { precision: 0 } },
        },
      },
    })),
  );
};

export const frecency = ({ grades, halfLifeDays }: Report) => {
  const top = grades
    .filter((one) => one.frecency > 0)
    .sort((a, b) => b.frecency - a.frecency)
    .slice(0, MOST_USED);
  const about = `Picks, each halving every ${plural(halfLifeDays, "day")}.`;
  if (top.length === 0) return section("frecency", "Frecency", about, el("p", {}, "Nothing has been picked yet."));
  const rows = top.map((one) => [one.name, one.frecency.toFixed(1), `× ${one.boost.toFixed(2)}`]);
  return section(
    "frecency",
    "Frecency",
    about,
    ...chart("The contexts with the most frecency", [["Context", "Frecency", "Boost"], ...rows], () => ({
      type: "bar",
      data: {
        labels: top.map(({ name }) => (name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL)}…` : name)),
        datasets: [
          { data: top.map((one) => one.frecency), backgroundColor: colour("suggestions"), maxBarThickness: 22 },
        ],
      },
      options: {
        indexAxis: "y",
        plugins: {
          legend: { display: false },
          tooltip: { callbacks: { label: ({ dataIndex }) => rows[dataIndex]!.slice(1).join(", a boost of ") } },
        },
        scales: { x: { grid: { color: colour("line") } }, y: { grid: { display: false }, ticks: { autoSkip: false } } },
      },
    })),
  );
};
