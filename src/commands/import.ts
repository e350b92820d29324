import { statSync } from "node:fs";
import { resolve } from "node:path";
import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Effect from "effect/Effect";
import { FileError, InputError, onDisk, UsageError } from "../adapters/errors.ts";
import { unlessMissing } from "../adapters/files.ts";
import { HOSTS } from "../adapters/hosts/index.ts";
import { filesBelow, transcriptFolders } from "../adapters/import/folders.ts";
import { runImport } from "../adapters/import/run.ts";
import { describeImport } from "../adapters/import/summary.ts";
import { exclusively } from "../adapters/lock.ts";
import { Machine } from "../adapters/machine.ts";
import { placeHere } from "../adapters/offer/place.ts";
import { keepMemoryUp } from "../adapters/recall/view.ts";
import { ask } from "../adapters/terminal/confirm.ts";
import { note, print, report } from "../adapters/terminal/output.ts";
import { argument, json } from "./flags.ts";
import { refreshPlace } from "./refresh.ts";

/** Whether any host has a transcript. It stops at the first. */
export const hasTranscripts = Machine.useSync(
  (machine) => !filesBelow(transcriptFolders(machine), () => {}).next().done,
);

/** Imports a file, a folder or every host's transcripts, and leaves the cache ready for the next prompt. */
export const importHistory = Effect.fnUntraced(function* (path?: string) {
  const machine = yield* Machine;
  const summary = yield* Effect.try({
    try: () => runImport(machine, () => Effect.runSync(machine.now), path),
    catch: (cause) =>
      cause instanceof FileError ? cause : new FileError({ action: "import", path: path ?? "the transcripts", cause }),
  }).pipe(exclusively("log"));
  // Also when nothing was added: the last run may have been killed before it came this far.
  const { name } = HOSTS.find((host) => host.name in summary.hosts) ?? HOSTS[0];
  if (summary.sessions > 0) yield* refreshPlace(yield* placeHere(name));
  if (summary.sessions > 0) yield* keepMemoryUp;
  return summary;
});

/** If there are transcripts, prints the command that imports them. */
export const mentionImport = Effect.gen(function* () {
  if (yield* hasTranscripts) yield* note("Your agents have past sessions. To learn from them, run: cuelog import");
});

/** The same, but on a terminal it asks, and imports them on a yes. */
export const offerImport = Effect.gen(function* () {
  if (!(process.stdin.isTTY && process.stderr.isTTY && (yield* hasTranscripts))) return yield* mentionImport;
  const agreed = yield* ask("Import your agents' past sessions, to learn which contexts you use?");
  yield* agreed ? print(describeImport(yield* importHistory())) : note("To do it later, run: cuelog import");
});

const importPath = Effect.fnUntraced(function* (given: string) {
  if (given === "") return yield* new UsageError({ message: "the path is empty" });
  const path = resolve((yield* Machine).cwd, given);
  const stats = yield* onDisk("read", path, () => unlessMissing(() => statSync(path)));
  if (!stats?.isFile() && !stats?.isDirectory()) {
    return yield* new InputError({ message: `there is no file or folder at ${path}` });
  }
  const summary = yield* importHistory(path);
  const [unreadable] = summary.unreadable;
  if (summary.sessions > 0 || (stats.isDirectory() && !unreadable && summary.skipped.foreign === 0)) return summary;
  const message = unreadable
    ? `could not read ${unreadable.path}: ${unreadable.problem}`
    : `${path} holds no conversation of Claude Code, Codex CLI or Gemini CLI; a transcript is UTF-8, one JSON record a line`;
  return yield* new InputError({ message });
});

export const importCommand = Command.make(
  "import",
  {
    path: argument("path", "A transcript or a folder of them (default: every agent's own folder)").pipe(
      Argument.withDefault(undefined),
    ),
    json,
  },
  Effect.fnUntraced(function* ({ path, json }) {
    yield* report(json, yield* path === undefined ? importHistory() : importPath(path), describeImport);
  }),
).pipe(
  Command.withDescription("Add past sessions to the log from the agents' transcripts"),
  Command.withExamples([{ command: "cuelog import" }, { command: "cuelog import ~/backup/projects --json" }]),
);
