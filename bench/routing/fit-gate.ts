// Fits the gate on a folder of suites and our own: tsx bench/routing/fit-gate.ts SUITES SKILLS [--dry-run]
// SKILLS is the folder of skill files that fit-background.ts reads.
import { writeFileSync } from "node:fs";
import { DEFAULTS } from "../../src/events/settings.ts";
import { evaluate } from "../../src/ranking/evaluate.ts";
import { type Coefficients, confidenceOf, type Evidence } from "../../src/ranking/gate.ts";
import { meanOf, metricsOf } from "../../src/ranking/metrics.ts";
import { SIZES, type Trial, trialsOf } from "./examples.ts";
import { fitLogistic } from "./logistic.ts";
import { folderArgument, ownSuite, points, printTable, publicSkillsSuite, type Suite, suitesIn } from "./suites.ts";
import { examplesOf } from "./weigh.ts";

const PENALTY = 0.002;

const skills = process.argv.slice(2).filter((argument) => !argument.startsWith("--"))[1];
const suites = [...suitesIn(folderArgument()), ownSuite(), ...(skills ? [publicSkillsSuite(skills)] : [])];
const trials = suites.flatMap(trialsOf);
const fit = (some: readonly Trial[]) => fitLogistic(examplesOf(some), PENALTY);
const coefficients = fit(trials);

/** Suites that share a context share its prompts too, so they are left out together. */
const related = (a: Suite, b: Suite) =>
  a.catalog.some((one) =>
    b.catalog.some(({ name, description }) => one.name === name && one.description === description),
  );

const figures = ({ catalog, prompts }: Suite, gate: Coefficients) => {
  const metrics = metricsOf(prompts, evaluate(catalog, prompts, { settings: DEFAULTS, gate }));
  return [metrics.recall, metrics.falseSuggestions, metrics.switches].map(points);
};
printTable(
  ["suite", "recall", "false", "switches", "left out: recall", "false", "switches"],
  suites.map((suite) => {
    const others = suites.filter((other) => !related(suite, other)).map(({ name }) => name);
    const without = trials.filter((trial) => others.includes(trial.suite));
    return [suite.name, ...figures(suite, coefficients), ...(without.length ? figures(suite, fit(without)) : [])];
  }),
);

const speaks = ({ evidence }: Trial) =>
  evidence !== undefined && confidenceOf(evidence as Evidence, coefficients) >= DEFAULTS["gate.confidence"];
printTable(
  ["drawn catalog", "recall", "false"],
  SIZES.map((size) => {
    const of = (sort: Trial["sort"]) => trials.filter((trial) => trial.size === size && trial.sort === sort);
    const recall = meanOf(of("labelled").map((trial) => trial.right && speaks(trial)));
    return [String(size), points(recall), points(meanOf(of("silent").map(speaks)))];
  }),
);

if (!process.argv.includes("--dry-run")) {
  const largestCatalog = Math.max(...suites.map(({ catalog }) => catalog.length));
  const model = `${JSON.stringify({ largestCatalog, coefficients }, null, 2)}\n`;
  writeFileSync(new URL("../../src/ranking/gate.json", import.meta.url), model);
}
