import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { option } from "../flags.ts";
import { hostFlag, project } from "../scope.ts";

/** Only describes the command: the launcher hands its calls to a bundle of their own. */
export const mcpHelp = Command.make("mcp", {
  host: hostFlag.pipe(
    Flag.withDescription("The agent whose catalog to use (default: other, which has those of all)"),
    Flag.withDefault("other"),
  ),
  project,
  session: option("session", "ID", "The session to log calls under (default: a new one)"),
}).pipe(
  Command.withDescription("Serve search, get, connect, decline, recall and why to an MCP client, on stdio"),
  Command.withExamples([
    { command: "claude mcp add cuelog -- cuelog mcp" },
    { command: "cuelog mcp --project ~/shop" },
  ]),
);
