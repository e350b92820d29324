import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { primer } from "../adapters/recall/primer.ts";
import { ownCommand } from "../adapters/shell.ts";
import { report } from "../adapters/terminal/output.ts";
import { json } from "./flags.ts";

export const prime = Command.make(
  "prime",
  { json },
  Effect.fnUntraced(function* ({ json }) {
    yield* report(json, { text: primer(yield* ownCommand) }, ({ text }) => text);
  }),
).pipe(
  Command.withDescription("Print the text that teaches an agent when to use recall"),
  Command.withExamples([{ command: "cuelog prime >> GEMINI.md" }]),
);
