import * as Command from "effect/cli/Command";

export const replay = Command.make("replay");
