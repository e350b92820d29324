// What `init` and `uninstall` share.
import * as Flag from "effect/cli/Flag";
import * as Effect from "effect/Effect";
import { applyChange, type Change, describeChange, isNeeded } from "../adapters/install/change.ts";
import { INSTALLERS } from "../adapters/install/index.ts";
import { confirm } from "../adapters/terminal/confirm.ts";
import { note, print } from "../adapters/terminal/output.ts";
import { json, toggle, yes } from "./flags.ts";

export const setupFlags = {
  host: Flag.Literals(
    "host",
    INSTALLERS.map(({ host }) => host),
  ).pipe(Flag.withDescription("Only this agent"), Flag.withDefault(undefined)),
  dryRun: toggle("dry-run", "Show the change, and make none"),
  yes,
  json,
};

/** Shows the changes that are needed and, unless this is a dry run, asks whether to go on. */
export const propose = Effect.fnUntraced(function* (
  changes: readonly Change[],
  { dryRun, yes, json }: { dryRun: boolean; yes: boolean; json: boolean },
  further: readonly string[] = [],
) {
  const told = [...changes.filter(isNeeded).map(describeChange), ...further];
  if (told.length === 0) return;
  yield* (json ? note : print)(`${told.join("\n\n")}\n`);
  if (!dryRun) yield* confirm("Make this change?", yes);
});

export const carryOut = (changes: readonly Change[], dryRun: boolean) =>
  Effect.forEach(
    changes,
    Effect.fnUntraced(function* (change) {
      const changed = isNeeded(change);
      const backup = changed && !dryRun ? yield* applyChange(change) : undefined;
      return {
        host: change.installer.host,
        title: change.installer.title,
        path: change.path,
        changed,
        backup: backup ?? null,
      };
    }),
  );
