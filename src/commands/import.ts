import * as Command from "effect/cli/Command";

export const importCommand = Command.make("import");
