import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { filesBelow, transcriptFolders } from "../adapters/import/folders.ts";
import { Machine } from "../adapters/machine.ts";
import { note } from "../adapters/terminal/output.ts";

/** Whether any host has a transcript. It stops at the first. */
export const hasTranscripts = Machine.useSync((machine) =>
  transcriptFolders(machine).some((folder) => !filesBelow(folder, () => {}).next().done),
);

/** If there are transcripts, offers to import them. */
export const offerImport = Effect.gen(function* () {
  if (yield* hasTranscripts) yield* note("Your agents have past sessions. To learn from them, run: cuelog import");
});

export const importCommand = Command.make("import");
