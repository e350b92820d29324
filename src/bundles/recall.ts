// `cuelog recall` without the command line's bundle, which takes longer to start than a lookup takes to run.
import { parseArgs } from "node:util";
import * as Effect from "effect/Effect";
import { describerOf, recallExchanges } from "../commands/recall/lookup.ts";
import { shortcut } from "../commands/shortcut.ts";
import type { Main } from "../launch.ts";

const text = { type: "string" } as const;
const options = {
  symbol: text,
  file: text,
  at: text,
  show: text,
  project: text,
  limit: text,
  json: { type: "boolean" },
} as const;

const answer = Effect.fnUntraced(function* (args: readonly string[]) {
  const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
  const { json, limit, ...flags } = values;
  if (limit !== undefined && !/^[1-9]\d{0,8}$/.test(limit)) return undefined;
  const query = { ...flags, words: positionals.join(" "), limit: limit === undefined ? undefined : Number(limit) };
  const results = yield* recallExchanges(query);
  return json ? JSON.stringify(results) : describerOf(query)(results);
});

export const main: Main = (args) =>
  shortcut(answer(args.slice(1)), args.includes("--at") ? "lines" : args.includes("--symbol") ? "symbol" : "words");
