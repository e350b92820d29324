// Finds our entries in a host's settings. The plugin's hook does so too, so this imports no parser.
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { commandsOf } from "../hosts/shell-line.ts";
import type { Handler } from "./installer.ts";

const OURS = /cuelog(?:\.cjs)?['"]? hook\b|[/\\]cuelog-hook\b/;

export interface Installed {
  readonly event: string;
  readonly group: number;
  readonly index: number;
  readonly matcher: unknown;
  readonly handler: Handler;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const arrayOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const ourEntries = ({ hooks }: Readonly<Record<string, unknown>>): Installed[] =>
  Object.entries(isObject(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    arrayOf(groups).flatMap((entry, group) => {
      const { matcher, hooks: handlers } = isObject(entry) ? entry : ({} as Record<string, unknown>);
      return arrayOf(handlers).flatMap((handler, index) =>
        isObject(handler) && OURS.test([handler.command, ...arrayOf(handler.args)].join(" "))
          ? { event, group, index, matcher, handler: handler as unknown as Handler }
          : [],
      );
    }),
  );

/** The program that a handler starts, and its arguments. */
export const wordsOf = ({ command, args }: Pick<Handler, "command" | "args">): string[] =>
  args ? [command, ...args] : (commandsOf(command)[0] ?? []);

/** The first of some words that is a path to nothing. */
export const stalePath = (words: readonly string[]): string | undefined =>
  words.find((word) => isAbsolute(word) && !existsSync(word));
