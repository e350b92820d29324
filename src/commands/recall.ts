import * as Command from "effect/cli/Command";

export const recall = Command.make("recall");
