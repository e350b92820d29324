import { statSync } from "node:fs";
import type { Place } from "../catalog/stamp.ts";
import { FileError, messageOf } from "../errors.ts";
import { withProgress } from "../terminal/progress.ts";
import { filesBelow, filesBeside, transcriptFolders } from "./folders.ts";
import { Importer } from "./importer.ts";
import { sessionsIn } from "./sessions.ts";
import { emptySummary, type Summary } from "./summary.ts";

/** Imports a file, a folder or, without `path`, every host's folder. The caller holds the log's lock. */
export const runImport = (place: Pick<Place, "home" | "data" | "env">, now: () => number, path?: string): Summary => {
  const summary = emptySummary();
  const failed = (path: string, error: unknown) => void summary.unreadable.push({ path, problem: messageOf(error) });
  const folders = transcriptFolders(place);
  const isFile = path !== undefined && statSync(path).isFile();
  // Claude Code keeps a session's subagents in a folder of its name.
  const given = (path: string) =>
    isFile ? [path, ...filesBelow([`${path.replace(/\.jsonl$/i, "")}/subagents`], failed)] : filesBelow([path], failed);
  const { sessions, foreign } = sessionsIn(path === undefined ? filesBelow(folders, failed) : given(path), failed);
  summary.sessions = sessions.length;
  summary.skipped.foreign = foreign;
  if (sessions.length === 0) return summary;

  const importer = new Importer(place, now, summary);
  const changed = sessions.filter((past) => !importer.isDone(past));
  summary.unchanged = sessions.length - changed.length;
  if (changed.length === 0) return summary;

  if (importer.known.hasErasedSessions) {
    // The forgotten parent of a fork may lie outside of what was named.
    const ignore = () => {};
    const around = path === undefined ? [] : [...filesBelow(folders, ignore), ...(isFile ? filesBeside(path) : [])];
    for (const past of [...sessions, ...sessionsIn(around, ignore).sessions]) {
      if (importer.known.isErasedSession(past.session)) importer.bar(past);
    }
  }

  const total = changed.reduce((sum, { bytes }) => sum + bytes, 0);
  withProgress("Importing", total, (advance) => {
    let done = 0;
    const advanced = (bytes: number) => {
      done += bytes;
      advance(done);
    };
    for (const past of changed) {
      try {
        importer.add(past, advanced);
      } catch (error) {
        // The host may sweep a transcript away at any time. A failure to write is another matter.
        const { syscall, path: file } = error as NodeJS.ErrnoException;
        if (error instanceof FileError || !syscall) throw error;
        failed(file ?? past.session, error);
      }
    }
  });
  importer.save();
  return summary;
};
