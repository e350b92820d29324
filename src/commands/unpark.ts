import * as Command from "effect/cli/Command";

export const unpark = Command.make("unpark");
