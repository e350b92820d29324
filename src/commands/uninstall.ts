import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { planUninstall, settingsOf } from "../adapters/install/change.ts";
import { INSTALLERS } from "../adapters/install/index.ts";
import type { Installer } from "../adapters/install/installer.ts";
import { settingsIn } from "../adapters/install/settings-file.ts";
import { Machine } from "../adapters/machine.ts";
import { placeHere } from "../adapters/offer/place.ts";
import { parkedIn, unparkAll } from "../adapters/parking/parking.ts";
import { shellWord } from "../adapters/shell.ts";
import { report } from "../adapters/terminal/output.ts";
import { describeRestored } from "../adapters/terminal/parking.ts";
import { inert, oneLine } from "../adapters/terminal/text.ts";
import { carryOut, propose, setupFlags } from "./setup.ts";
import { allRestored } from "./unpark.ts";

const hasPlugin = (installer: Installer) =>
  Effect.map(settingsOf(installer), ({ place, before = "" }) => !!installer.plugin?.(settingsIn(before), place));

export const uninstall = Command.make(
  "uninstall",
  setupFlags,
  Effect.fnUntraced(function* ({ host, ...flags }) {
    const { dryRun, json } = flags;
    const { data } = yield* Machine;
    const installers = INSTALLERS.filter((installer) => host === undefined || installer.host === host);
    const places = yield* Effect.forEach(installers, ({ host }) => placeHere(host));
    const plan = Effect.forEach(installers, planUninstall);
    // Hosts share some folders, and a context is named once.
    const parked = new Set(
      (yield* Effect.forEach(places, parkedIn)).flatMap(({ parked }) => parked.map(({ name }) => name)),
    );
    yield* propose(yield* plan, flags, parked.size > 0 ? [oneLine(`Unpark: ${[...parked].join(", ")}`)] : []);

    const unparked = dryRun ? [] : (yield* Effect.forEach(places, (place) => unparkAll(place, () => true))).flat();
    // Planned again, because unparking edits the same settings.
    const hosts = yield* carryOut(yield* plan, dryRun);
    const plugin = (yield* Effect.forEach(installers, hasPlugin)).includes(true);
    yield* report(json, { dryRun, hosts, unparked, plugin, data }, () => {
      if (dryRun) return "Dry run; nothing was changed.";
      const removed = hosts.filter(({ changed }) => changed).map(({ title }) => title);
      return [
        ...describeRestored(unparked),
        removed.length > 0
          ? `Removed the hook from ${new Intl.ListFormat("en").format(removed)}. Any *.cuelog-backup beside the settings is yours to delete.`
          : "The hook was not installed.",
        ...(plugin ? ["The Claude Code plugin still runs. To remove it: claude plugin uninstall cuelog"] : []),
        inert(`Your log, settings and contexts remain in ${data}. To erase them: rm -r ${shellWord(data)}`),
      ].join("\n");
    });
    yield* allRestored(unparked);
  }),
).pipe(
  Command.withDescription("Remove the hook from the agents' settings, and put back what is parked"),
  Command.withExamples([{ command: "cuelog uninstall --yes" }]),
);
