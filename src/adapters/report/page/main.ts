// The report's script. It runs in the browser, and builds the page from the JSON beside it.
import type { Report } from "../gather.ts";
import { drawCharts, frecency, overTime } from "./charts.ts";
import { decisionList } from "./decisions.ts";
import { button, el, plural } from "./dom.ts";
import { headline } from "./figures.ts";
import { gradeTable } from "./grades.ts";

const report: Report = JSON.parse(document.getElementById("data")!.textContent);

const setTheme = (dark: boolean) => {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  theme.setAttribute("aria-pressed", String(dark));
  drawCharts();
};
const theme = button("Dark", () => setTheme(document.documentElement.dataset.theme !== "dark"));

document.body.append(
  el(
    "header",
    {},
    el("h1", {}, "cuelog report"),
    el("p", { class: "muted" }, `${report.host}, ${plural(report.figures.days, "day")} to ${report.at.slice(0, 10)}`),
    el("nav", {}, el("a", { href: "#grades" }, "Grades"), el("a", { href: "#decisions" }, "Decisions"), theme),
  ),
  el(
    "main",
    {},
    headline(report),
    el("div", { class: "pair" }, overTime(report), frecency(report)),
    gradeTable(report),
    decisionList(report),
  ),
);

const system = matchMedia("(prefers-color-scheme: dark)");
system.addEventListener("change", () => setTheme(system.matches));
setTheme(system.matches);
