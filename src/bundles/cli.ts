// Every command but `mcp`, whose protocol takes longer to load than most commands take to run.
import { commandLine } from "../commands/main.ts";
import { mcpHelp } from "../commands/mcp/help.ts";

export const main = commandLine(mcpHelp);
