import { existsSync } from "node:fs";
import { dirname } from "node:path";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { onDisk } from "../adapters/errors.ts";
import { describeImport } from "../adapters/import/summary.ts";
import { planInstall } from "../adapters/install/change.ts";
import { INSTALLERS } from "../adapters/install/index.ts";
import { currentOffer } from "../adapters/offer/current.ts";
import { placeHere } from "../adapters/offer/place.ts";
import { launcher, onPath } from "../adapters/shell.ts";
import { report } from "../adapters/terminal/output.ts";
import { inert, plural } from "../adapters/terminal/text.ts";
import { toggle } from "./flags.ts";
import { importHistory, mentionImport, offerImport } from "./import.ts";
import { refreshPlace } from "./refresh.ts";
import { carryOut, propose, setupFlags } from "./setup.ts";

/** The hosts that have a settings folder or a program on the PATH, or else the default one. */
const hostsPresent = Effect.gen(function* () {
  const present = yield* Effect.filter(INSTALLERS, ({ host, program, settingsPath }) =>
    Effect.map(
      placeHere(host),
      (place) => existsSync(dirname(settingsPath(place))) || !!onPath(program, place.env.PATH),
    ),
  );
  return present.length > 0 ? present : [INSTALLERS[0]];
});

export const init = Command.make(
  "init",
  { ...setupFlags, importPast: toggle("import", "Also import past sessions") },
  Effect.fnUntraced(function* ({ host, importPast, ...flags }) {
    const { dryRun, json } = flags;
    const installers = host ? INSTALLERS.filter((installer) => installer.host === host) : yield* hostsPresent;
    const changes = yield* Effect.forEach(installers, planInstall);
    yield* propose(changes, flags);

    const contexts = new Map<string, number>();
    for (const { host, prepare } of dryRun ? [] : installers) {
      const [place, command] = [yield* placeHere(host), yield* launcher];
      yield* onDisk("write to", place.data, () => prepare?.(command, place));
      // Indexed now, so that the first prompt need not wait for it.
      yield* refreshPlace(place);
      contexts.set(host, (yield* currentOffer(place)).corpus.size);
    }
    const hosts = (yield* carryOut(changes, dryRun)).map((result) => ({
      ...result,
      contexts: contexts.get(result.host),
    }));
    const imported = importPast && !dryRun ? yield* importHistory() : undefined;
    yield* report(json, { dryRun, hosts, imported }, () =>
      hosts
        .map(({ title, changed, backup, contexts = 0 }, index) => {
          if (!changed) return `${title}: already installed; nothing to change.`;
          if (dryRun) return `${title}: dry run; nothing was changed.`;
          const kept = backup ? ` The old settings are in ${inert(backup)}.` : "";
          return `${title}: installed, with ${plural(contexts, "context")} on offer.${kept}\n${installers[index]!.nextStep}`;
        })
        .concat(imported ? describeImport(imported) : [])
        .join("\n"),
    );
    if (!importPast && !dryRun) yield* flags.yes || json ? mentionImport : offerImport;
  }),
).pipe(
  Command.withDescription("Install the hook in the agents on this machine"),
  Command.withExamples([
    { command: "cuelog init --dry-run" },
    { command: "cuelog init --host claude-code --yes --import" },
  ]),
);
