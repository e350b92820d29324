import * as Command from "effect/cli/Command";

export const mcp = Command.make("mcp");
