import * as Command from "effect/cli/Command";

export const prime = Command.make("prime");
