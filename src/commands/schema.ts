import * as Command from "effect/cli/Command";
import { print } from "../adapters/terminal/output.ts";
import { eventJsonSchema } from "../events/json-schema.ts";
import { json } from "./flags.ts";

export const schema = Command.make("schema", { json }, () => print(JSON.stringify(eventJsonSchema(), null, 2))).pipe(
  Command.withDescription("Print the JSON Schema of the log's events"),
  Command.withExamples([{ command: "cuelog schema > event.schema.json" }]),
);
