import * as Argument from "effect/cli/Argument";
import * as Flag from "effect/cli/Flag";

export const toggle = (name: string, description: string) =>
  Flag.Boolean(name).pipe(Flag.withDescription(description), Flag.withDefault(false));

export const option = (name: string, metavar: string, description: string) =>
  Flag.String(name).pipe(Flag.withMetavar(metavar), Flag.withDescription(description), Flag.withDefault(undefined));

export const json = toggle("json", "Print JSON");

export const yes = toggle("yes", "Do not ask").pipe(Flag.withAlias("y"));

export const limit = (initial: number) =>
  Flag.Int("limit").pipe(
    Flag.withDescription("The most results to print"),
    Flag.filter(
      (count) => count > 0,
      () => "a number above 0",
    ),
    Flag.withDefault(initial),
  );

export const argument = (name: string, description: string) =>
  Argument.String(name).pipe(Argument.withDescription(description));

/** The remaining arguments as one text, so that it needs no quotes. */
export const sentence = (name: string, description: string) =>
  argument(name, description).pipe(
    Argument.atLeast(1),
    Argument.map((parts) => parts.join(" ")),
  );

export const contextName = argument("name", "A context's name or alias");
