import * as Flag from "effect/cli/Flag";

export const toggle = (name: string, description: string) =>
  Flag.Boolean(name).pipe(Flag.withDescription(description), Flag.withDefault(false));

export const option = (name: string, metavar: string, description: string) =>
  Flag.String(name).pipe(Flag.withMetavar(metavar), Flag.withDescription(description), Flag.withDefault(undefined));

export const json = toggle("json", "Print JSON");

export const yes = toggle("yes", "Do not ask").pipe(Flag.withAlias("y"));
