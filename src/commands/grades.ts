import * as Command from "effect/cli/Command";

export const grades = Command.make("grades");
