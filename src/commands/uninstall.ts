import * as Command from "effect/cli/Command";

export const uninstall = Command.make("uninstall");
