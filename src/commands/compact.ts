import * as Command from "effect/cli/Command";

export const compact = Command.make("compact");
