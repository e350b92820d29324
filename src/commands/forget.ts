import * as Command from "effect/cli/Command";

export const forget = Command.make("forget");
