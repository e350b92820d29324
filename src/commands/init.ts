import * as Command from "effect/cli/Command";

export const init = Command.make("init");
