// Measures routing on a folder of suites, beside MiniSearch: npm run bench:routing -- FOLDER
import MiniSearch from "minisearch";
import { DEFAULTS } from "../../src/events/settings.ts";
import { evaluate, type Result } from "../../src/ranking/evaluate.ts";
import { metricsOf } from "../../src/ranking/metrics.ts";
import { folderArgument, points, printTable, type Suite, suitesIn } from "./suites.ts";

/** MiniSearch as it comes, over the same text. It has no threshold and no memory, so it answers whatever matches. */
const miniSearch = ({ catalog, prompts }: Suite): Result[] => {
  const index = new MiniSearch({ fields: ["name", "description", "body"] });
  index.addAll(catalog.map((row, id) => ({ ...row, id })));
  return prompts.map(({ prompt, session }) => {
    const ranked = index
      .search(prompt)
      .slice(0, 10)
      .map(({ id }) => catalog[id]!.name);
    const suggested = session == null ? ranked.slice(0, 3) : [];
    const connected = session == null ? null : (ranked[0] ?? null);
    return { ranked, suggested, connected, outcome: ranked.length > 0 ? "suggest" : "silent", confidence: 1 };
  });
};

const figures = ({ prompts }: Suite, results: readonly Result[]) => {
  const { hitAt1, hitAt3, mrr, recall, falseSuggestions, connected, switches } = metricsOf(prompts, results);
  return [hitAt1, hitAt3, mrr, recall, falseSuggestions, connected, switches].map(points);
};

/** hit@1 on the second half of the prompts, without and with each earlier label kept as a pick. */
const learning = ({ catalog, prompts }: Suite, plain: readonly Result[]) => {
  if (prompts.some(({ session }) => session != null)) return [];
  const half = prompts.length >> 1;
  const taught = evaluate(catalog, prompts, { settings: DEFAULTS, learn: true });
  return [plain, taught].map((results) => points(metricsOf(prompts.slice(half), results.slice(half)).hitAt1));
};

printTable(
  ["suite", "ranker", "hit@1", "hit@3", "MRR", "recall", "false", "connected", "switches", "2nd half", "--learn"],
  suitesIn(folderArgument()).flatMap((suite) => {
    const ours = evaluate(suite.catalog, suite.prompts, { settings: DEFAULTS });
    return [
      [suite.name, "cuelog", ...figures(suite, ours), ...learning(suite, ours)],
      ["", "MiniSearch", ...figures(suite, miniSearch(suite))],
    ];
  }),
);
