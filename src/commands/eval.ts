import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import { MAX_ENTRIES } from "../adapters/catalog/scan.ts";
import { InputError } from "../adapters/errors.ts";
import { readRows } from "../adapters/rows.ts";
import { note, print, report, table } from "../adapters/terminal/output.ts";
import { oneLine, plural, points } from "../adapters/terminal/text.ts";
import { DEFAULTS } from "../events/settings.ts";
import { CatalogRow, evaluate, PromptRow } from "../ranking/evaluate.ts";
import { isMiss, metricsOf } from "../ranking/metrics.ts";
import { json, limit, toggle } from "./flags.ts";
import { changed, set } from "./overrides.ts";

const file = (name: string, about: string) =>
  Flag.String(name).pipe(Flag.withMetavar("FILE"), Flag.withDescription(about));

const readSuite = Effect.fnUntraced(function* (catalogFile: string, promptsFile: string) {
  const catalog = yield* readRows(catalogFile, CatalogRow);
  if (catalog.length > MAX_ENTRIES)
    return yield* new InputError({ message: `${catalogFile} has over ${MAX_ENTRIES} rows` });
  const names = new Map<string, string>();
  const exact = new Set<string>();
  for (const { line, row } of catalog) {
    if (exact.has(row.name))
      return yield* new InputError({ message: `${catalogFile}:${line}: "${row.name}" is there twice` });
    exact.add(row.name);
    names.set(row.name.toLowerCase(), row.name);
  }
  const named = (name: string) => (exact.has(name) ? name : (names.get(name.trim().toLowerCase()) ?? name));
  const prompts = (yield* readRows(promptsFile, PromptRow)).map(({ line, row }) => ({
    ...row,
    line,
    expect: row.expect?.map(named),
  }));
  for (const [path, rows] of [
    [catalogFile, catalog],
    [promptsFile, prompts],
  ] as const)
    if (rows.length === 0) yield* note(oneLine(`${path} holds no rows`));
  const unknown = prompts.filter(({ expect }) => expect?.some((name) => !exact.has(name)));
  if (unknown[0])
    yield* note(
      oneLine(
        `${promptsFile}:${unknown[0].line}: expects a name that is not in the catalog (${plural(unknown.length, "row")} in all)`,
      ),
    );
  return { catalog: catalog.map(({ row }) => row), prompts };
});

export const evalCommand = Command.make(
  "eval",
  {
    catalog: file("catalog", "NDJSON rows of {name, description, body}"),
    prompts: file("prompts", "NDJSON rows of {prompt, expect: [name], session}"),
    learn: toggle("learn", "Record each row's label as a pick, after deciding it"),
    rows: toggle("rows", "Print one JSON line for each prompt"),
    set,
    limit: limit(20),
    json,
  },
  Effect.fnUntraced(function* ({ learn, rows, set, limit, json, ...files }) {
    const settings = yield* changed(DEFAULTS, set);
    const { catalog, prompts } = yield* readSuite(files.catalog, files.prompts);
    const results = evaluate(catalog, prompts, { settings, learn });
    if (rows)
      return results.length === 0
        ? undefined
        : yield* print(results.map((result) => JSON.stringify(result)).join("\n"));

    const metrics = metricsOf(prompts, results);
    const misses = prompts.flatMap((row, index) => {
      const { ranked, suggested, connected } = results[index]!;
      const { line, prompt, expect = [] } = row;
      return isMiss(row, results[index]!)
        ? { line, prompt, expect, suggested, connected, leader: ranked[0] ?? null }
        : [];
    });
    yield* report(json, { ...metrics, misses }, () => {
      const figures = [
        ["hit@1", points(metrics.hitAt1), "the right context ranks first"],
        ["hit@3", points(metrics.hitAt3), "it is among the first three"],
        ["MRR", metrics.mrr?.toFixed(3) ?? "-", "mean of one over its rank"],
        ["recall", points(metrics.recall), "it is suggested or connected"],
        ["false suggestions", points(metrics.falseSuggestions), "it speaks where it should be silent"],
        ...(metrics.switches === null ? [] : [["switches", points(metrics.switches), "a change of topic is followed"]]),
      ];
      const listed = misses
        .slice(0, limit)
        .map(({ line, prompt, expect, suggested, connected, leader }) => [
          line,
          oneLine(prompt, 50),
          oneLine(expect.join(", ") || "silence", 30),
          oneLine(suggested.join(", ") || connected || `silence${leader ? ` (${leader} led)` : ""}`, 50),
        ]);
      return [
        `${plural(metrics.prompts, "prompt")} (${metrics.labelled} with a label, ${metrics.silent} to stay silent on) against ${plural(catalog.length, "context")}`,
        table(["", "", ""], figures),
        ...(misses.length > 0
          ? [`\nMisses (${listed.length} of ${misses.length}):`, table(["line", "prompt", "expected", "got"], listed)]
          : []),
      ].join("\n");
    });
  }),
).pipe(
  Command.withDescription("Test a catalog against labelled prompts, with the default settings and none of your data"),
  Command.withExamples([{ command: "cuelog eval --catalog catalog.ndjson --prompts prompts.ndjson" }]),
);
