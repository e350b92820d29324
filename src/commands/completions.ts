import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Completions from "effect/cli/Completions";
import * as GlobalFlag from "effect/cli/GlobalFlag";
import type * as Effect from "effect/Effect";
import { print } from "../adapters/terminal/output.ts";
import { DEFAULTS } from "../events/settings.ts";
import { commandsWith } from "./index.ts";
import { mcpHelp } from "./mcp/help.ts";

/** Flags and arguments that name a path. They are parsed as text, so that errors quote what was typed. */
const PATHS: Readonly<Record<string, "file" | "directory" | "either">> = {
  catalog: "file",
  prompts: "file",
  file: "file",
  at: "file",
  out: "file",
  project: "directory",
  log: "directory",
  folder: "directory",
  path: "either",
};

const typeOf = <Type extends { readonly _tag: string }>({ name, type }: { name: string; type: Type }) => {
  const pathType = PATHS[name];
  if (pathType && type._tag === "String") return { _tag: "Path", pathType } as const;
  return name === "key" ? ({ _tag: "Choice", values: Object.keys(DEFAULTS) } as const) : type;
};

/** With paths and the names of settings, and without a `--no-` twin of every switch. */
const refined = (command: Completions.CommandDescriptor): Completions.CommandDescriptor => ({
  ...command,
  flags: command.flags.map((flag) => ({ ...flag, type: typeOf(flag), negation: false })),
  arguments: command.arguments.map((argument) => ({ ...argument, type: typeOf(argument) })),
  subcommands: command.subcommands.map(refined),
});

/** The list of commands holds this one too, so it is read only when this runs. */
const printScript = (shell: Completions.Shell): Effect.Effect<void> => {
  const root = Command.make("cuelog").pipe(Command.withSubcommands(commandsWith(mcpHelp)));
  const commands = Completions.fromCommand(root, { builtIns: [GlobalFlag.Help, GlobalFlag.Version] });
  return print(Completions.generate("cuelog", shell, refined(commands)));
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
