// The whole command line.
import { commandLine } from "../commands/main.ts";
import { mcp } from "../commands/mcp/index.ts";

export const main = commandLine(mcp);
