import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { planUninstall } from "../adapters/install/change.ts";
import { INSTALLERS } from "../adapters/install/index.ts";
import { Machine } from "../adapters/machine.ts";
import { shellWord } from "../adapters/shell.ts";
import { report } from "../adapters/terminal/output.ts";
import { inert } from "../adapters/terminal/text.ts";
import { carryOut, propose, setupFlags } from "./setup.ts";

export const uninstall = Command.make(
  "uninstall",
  setupFlags,
  Effect.fnUntraced(function* ({ host, ...flags }) {
    const { dryRun, json } = flags;
    const { data } = yield* Machine;
    const installers = INSTALLERS.filter((installer) => host === undefined || installer.host === host);
    const changes = yield* Effect.forEach(installers, planUninstall);
    yield* propose(changes, flags);
    const hosts = yield* carryOut(changes, dryRun);
    yield* report(json, { dryRun, hosts, data }, () => {
      if (dryRun) return "Dry run; nothing was changed.";
      const removed = hosts.filter(({ changed }) => changed).map(({ title }) => title);
      return [
        removed.length > 0 ? `Removed the hook from ${removed.join(" and ")}.` : "The hook was not installed.",
        inert(`Your log, settings and contexts remain in ${data}. To erase them: rm -r ${shellWord(data)}`),
      ].join("\n");
    });
  }),
).pipe(
  Command.withDescription("Remove the hook, and nothing else, from the agents' settings"),
  Command.withExamples([{ command: "cuelog uninstall --yes" }]),
);
