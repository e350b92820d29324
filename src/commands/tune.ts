import * as Command from "effect/cli/Command";

export const tune = Command.make("tune");
