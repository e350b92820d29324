import * as Command from "effect/cli/Command";

export const doctor = Command.make("doctor");
