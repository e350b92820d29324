import * as Command from "effect/cli/Command";

export const completions = Command.make("completions");
