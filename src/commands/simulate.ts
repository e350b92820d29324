import * as Command from "effect/cli/Command";

export const simulate = Command.make("simulate");
