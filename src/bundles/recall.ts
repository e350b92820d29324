// `cuelog recall` without the command line's bundle, which takes longer to start than a lookup takes to run.
import { parseArgs } from "node:util";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { EventLog } from "../adapters/log/event-log.ts";
import { Machine } from "../adapters/machine.ts";
import { describerOf, recallExchanges } from "../commands/recall/lookup.ts";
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

/** Prints the results, or resolves to nothing. The command line then has the call, with its help and its errors. */
export const main: Main = (args) =>
  answer(args.slice(1)).pipe(
    Effect.scoped,
    Effect.provide(Layer.provideMerge(EventLog.layer, Machine.layer)),
    Effect.catchCause(() => Effect.undefined),
    Effect.map((output) => {
      if (output === undefined) return undefined;
      console.log(output);
      return args.includes("--at") ? "lines" : args.includes("--symbol") ? "symbol" : "words";
    }),
    Effect.runPromise,
  );
