import * as NodeServices from "@effect/platform-node/NodeServices";
import * as Cause from "effect/Cause";
import * as Console from "effect/Console";
import * as CliError from "effect/cli/CliError";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { withTextsMarked } from "./dashes.ts";
// Validating a long log takes a fifth of the time with it. The hook reads too little to gain.
import "effect/schema/SchemaJITCompiler/enable";
import { version } from "../../package.json";
import { repairingCache } from "../adapters/cache/repair.ts";
import { messageOf, UsageError } from "../adapters/errors.ts";
import { EventLog } from "../adapters/log/event-log.ts";
import { Machine } from "../adapters/machine.ts";
import { note } from "../adapters/terminal/output.ts";
import { inert } from "../adapters/terminal/text.ts";
import type { Main } from "../launch.ts";
import { json } from "./flags.ts";
import { commandsWith } from "./index.ts";
import type { Mcp } from "./mcp/index.ts";
import { host } from "./scope.ts";
import { summary } from "./summary.ts";

const cuelog = (mcp: Mcp) =>
  Command.make("cuelog", { host, json }, summary).pipe(
    Command.withDescription(
      "Names the skills, subagents and knowledge contexts that fit each prompt, and logs why.\n" +
        "  Without a subcommand, prints a summary and the next useful step.",
    ),
    Command.withSubcommands(commandsWith(mcp)),
  );

const wrongCall = (error: CliError.CliError) => {
  const errors = error._tag === "ShowHelp" ? error.errors : [error];
  if (errors.length === 0) return Effect.void;
  const help = error._tag === "ShowHelp" ? error.commandPath.join(" ") : "cuelog";
  return Effect.fail(new UsageError({ message: `${errors.map(messageOf).join("\n")}\nSee: ${help} --help` }));
};

const fail = (error: unknown) => {
  process.exitCode = error instanceof UsageError ? 2 : 1;
  return note(`cuelog: ${inert(messageOf(error))}`);
};

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

// The parser prints the whole help before it reports a wrong call. Held back, it is printed only when asked for.
const held: unknown[][] = [];
const holding = Object.assign(Object.create(console), { log: (...parts: unknown[]) => held.push(parts) });

/** Commands that people and agents wait for often. The others leave the cache alone. */
const FREQUENT = ["why", "search", "get", "route", "refresh", "grades"];

const services = Layer.merge(NodeServices.layer, Layer.provideMerge(EventLog.layer, Machine.layer));

export const commandLine =
  (mcp: Mcp): Main =>
  (args) =>
    Command.runWith(cuelog(mcp), { version, renderErrors: false })(withTextsMarked(args)).pipe(
      Effect.scoped,
      repairingCache,
      Effect.provideService(Console.Console, holding),
      Effect.catchIf(CliError.isCliError, wrongCall),
      Effect.tap(() => Effect.forEach(held, (parts) => Console.log(...parts))),
      Effect.provide(services),
      Effect.catchCause((cause) => fail(Cause.squash(cause))),
      Effect.as(FREQUENT.find((name) => name === args[0]) ?? ""),
      Effect.runPromise,
    );
