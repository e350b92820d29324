import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { report } from "../../adapters/terminal/output.ts";
import { argument, json, limit, option } from "../flags.ts";
import { asOf, timeOf } from "../when.ts";
import { DEFAULT_LIMIT, describerOf, recallExchanges } from "./lookup.ts";

export const recall = Command.make(
  "recall",
  {
    words: argument("words", "What to look for; beside a flag, they order its results or stand in for none").pipe(
      Argument.atLeast(0),
      Argument.map((parts) => parts.join(" ")),
    ),
    symbol: option("symbol", "NAME", "A function, class or method: total, Cart.total"),
    file: option("file", "FILE", "Only the symbol in this file; alone, everything about the file"),
    at: option("at", "FILE:LINE[-LINE]", "The symbol that encloses these lines"),
    show: option("show", "ID", "Print one exchange whole"),
    project: option("project", "DIR", "The repository or folder to look in (default: this one)"),
    limit: limit(DEFAULT_LIMIT),
    asOf,
    json,
  },
  Effect.fnUntraced(function* ({ json, asOf, ...query }) {
    yield* report(json, yield* recallExchanges({ ...query, asOf: yield* timeOf(asOf) }), describerOf(query));
  }),
).pipe(
  Command.withDescription("Find the past conversations about a piece of code"),
  Command.withExamples([
    { command: "cuelog recall --symbol retryPayment" },
    { command: "cuelog recall --at src/cart.ts:12-14" },
    { command: "cuelog recall exponential backoff" },
  ]),
);
