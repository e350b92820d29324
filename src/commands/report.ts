import * as Command from "effect/cli/Command";

export const reportCommand = Command.make("report");
