import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Completions from "effect/cli/Completions";
import * as GlobalFlag from "effect/cli/GlobalFlag";
import type * as Effect from "effect/Effect";
import { print } from "../adapters/terminal/output.ts";
import { COMMANDS } from "./index.ts";

/** The list of commands holds this one too, so it is read only when this runs. */
const printScript = (shell: Completions.Shell): Effect.Effect<void> => {
  const root = Command.make("cuelog").pipe(Command.withSubcommands(COMMANDS));
  const commands = Completions.fromCommand(root, { builtIns: [GlobalFlag.Help, GlobalFlag.Version] });
  return print(Completions.generate("cuelog", shell, commands));
};

export const completions = Command.make(
  "completions",
  { shell: Argument.Literals("shell", ["bash", "zsh", "fish"]).pipe(Argument.withDescription("bash, zsh or fish")) },
  ({ shell }) => printScript(shell),
).pipe(
  Command.withDescription("Print a shell's completion script"),
  Command.withExamples([
    { command: "source <(cuelog completions bash)" },
    { command: "source <(cuelog completions zsh)" },
    { command: "cuelog completions fish > ~/.config/fish/completions/cuelog.fish" },
  ]),
);
