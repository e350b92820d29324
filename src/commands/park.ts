import * as Command from "effect/cli/Command";

export const park = Command.make("park");
