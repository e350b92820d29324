import { resolve } from "node:path";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { closest } from "fastest-levenshtein";
import { MAX_FILE_MB } from "../adapters/catalog/disk.ts";
import { readDocument, textOf } from "../adapters/catalog/document.ts";
import { loadSettings } from "../adapters/config.ts";
import { InputError, onDisk, orWrongCall, UsageError } from "../adapters/errors.ts";
import { readText } from "../adapters/files.ts";
import { logFolder } from "../adapters/folders.ts";
import { segmentNames } from "../adapters/log/segments.ts";
import { Machine } from "../adapters/machine.ts";
import { tokensInjected } from "../adapters/past/cost.ts";
import { loadWhatIf } from "../adapters/past/what-if.ts";
import { describeComparison, describeSweep } from "../adapters/terminal/comparison.ts";
import { report } from "../adapters/terminal/output.ts";
import { withProgress } from "../adapters/terminal/progress.ts";
import type { Entry } from "../events/catalog.ts";
import { parseSetting } from "../events/parse-setting.ts";
import { compare } from "../ranking/what-if/compare.ts";
import { simulate as run } from "../ranking/what-if/simulate.ts";
import { json, option } from "./flags.ts";
import { changed, repeated, set, sidesOf } from "./overrides.ts";
import { asOf, timeOf } from "./when.ts";

const MAX_SWEEP = 32;

/** The user's own log, or a copied one: a data folder, or the `log` folder in it. */
export const sourceOf = Effect.fnUntraced(function* (copy: string | undefined) {
  const { cwd, data } = yield* Machine;
  if (copy === undefined) return { folder: logFolder(data) };
  const folder = [resolve(cwd, copy), logFolder(resolve(cwd, copy))].find((one) => segmentNames(one).length > 0);
  if (!folder) return yield* new InputError({ message: `${copy} holds no log segments, such as 2026-03-01.ndjson` });
  return { folder, copied: true };
});

export const copiedLog = option("log", "DIR", "Use a copied log in place of your own");

/** A file holds a new description alone, or a whole skill file with front matter. */
const editOf = Effect.fnUntraced(function* (pair: string) {
  const [name, path] = yield* sidesOf(pair, "NAME=FILE");
  const text = yield* onDisk("read", path, () => readText(path, MAX_FILE_MB));
  if (!text.trim() || text.includes("\0"))
    return yield* new InputError({ message: `${path} is empty, or is not UTF-8 text` });
  const { head, body } = readDocument(text);
  const plain = head.flaws.includes("no-front-matter");
  const edit: Partial<Entry> = plain
    ? { description: textOf(body.replace(/^description:/i, "")) }
    : { description: head.description, ...(body && { body }) };
  return [name.toLowerCase(), edit] as const;
});

const sweepOf = Effect.fnUntraced(function* (typed: string) {
  const [key, list] = yield* sidesOf(typed, "KEY=a,b,c");
  const values = list.split(",").filter((value) => value.trim());
  if (values.length === 0 || values.length > MAX_SWEEP)
    return yield* new UsageError({ message: `--sweep takes 1 to ${MAX_SWEEP} values` });
  return yield* Effect.forEach(values, (value) => orWrongCall(parseSetting(key, value)));
});

export const simulate = Command.make(
  "simulate",
  {
    set,
    edit: repeated("edit", "NAME=FILE", "Give a context the description, or the whole skill file, in FILE"),
    without: repeated("without", "NAME", "Leave a context out of the catalog"),
    sweep: option("sweep", "KEY=a,b,c", "Compare several values of one setting"),
    log: copiedLog,
    asOf,
    json,
  },
  Effect.fnUntraced(function* ({ json, ...flags }) {
    const today = yield* loadSettings;
    const settings = yield* changed(today, flags.set);
    const sweep = flags.sweep === undefined ? undefined : yield* sweepOf(flags.sweep);
    const edits = new Map(yield* Effect.forEach(flags.edit, editOf));
    const without = new Set(flags.without.map((name) => name.trim().toLowerCase()));
    const source = { ...(yield* sourceOf(flags.log)), until: yield* timeOf(flags.asOf) };
    const { history, names, baseline, candidate } = yield* loadWhatIf(source, { edits, without });

    const unknown = [...edits.keys(), ...without].find((name) => !names.some((known) => known.toLowerCase() === name));
    if (unknown !== undefined && names.length > 0) {
      const message = `no catalog in the log has a context named "${unknown}"; the nearest is ${closest(unknown.slice(0, 200), names)}`;
      return yield* new InputError({ message });
    }
    const tried = sweep?.map(({ key, value }) => ({ ...settings, [key]: value })) ?? [settings];
    const arms = [
      { settings: today, corpusOf: baseline },
      ...tried.map((one) => ({ settings: one, corpusOf: candidate })),
    ];
    const trials = withProgress("Simulating", 1, (advance) =>
      run(history, arms, { tokensOf: tokensInjected, advance }),
    );
    if (!sweep) return yield* report(json, compare(trials, 1), describeComparison);

    const { key } = sweep[0]!;
    const rows = sweep.map(({ value }, index) => ({ key, value, ...compare(trials, index + 1) }));
    const [best] = rows.toSorted((a, b) => (b.candidate.mrr ?? 0) - (a.candidate.mrr ?? 0));
    yield* report(json, { ...best, sweep: rows }, () => describeSweep(key, today[key], rows));
  }),
).pipe(
  Command.withDescription("Try other weights, descriptions or a smaller catalog on your recorded prompts"),
  Command.withExamples([
    { command: "cuelog simulate --set frecency.maxBoost=1.5 --without old-linter" },
    { command: "cuelog simulate --sweep gate.confidence=0.3,0.5,0.7" },
  ]),
);
