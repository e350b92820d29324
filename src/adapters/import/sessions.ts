import { statSync } from "node:fs";
import { digest } from "../../events/digest.ts";
import { type Observer, openTranscript, type Transcript, turnsOf } from "../transcripts/transcript.ts";
import type { Turn } from "../transcripts/turn.ts";

/** One session's transcripts: its own, usually one, and those of its subagents. */
export interface PastSession {
  readonly host: string;
  readonly session: string;
  readonly project: string;
  readonly own: Transcript[];
  readonly subagents: Map<string, Transcript>;
  /** Changes whenever one of its files does. */
  stamp: string;
  bytes: number;
}

/** Groups files by session, oldest first, so that a fork comes after its parent. */
export const sessionsIn = (paths: Iterable<string>, failed: (path: string, error: unknown) => void) => {
  const opened = [];
  let foreign = 0;
  for (const path of paths) {
    try {
      const { size, mtimeMs, birthtimeMs } = statSync(path);
      const transcript = openTranscript(path, size);
      if (transcript) opened.push({ transcript, at: Date.parse(transcript.head.at), mtimeMs, birthtimeMs });
      else foreign++;
    } catch (error) {
      failed(path, error);
    }
  }
  opened.sort((a, b) => a.at - b.at || a.birthtimeMs - b.birthtimeMs || a.mtimeMs - b.mtimeMs);

  const sessions = new Map<string, PastSession>();
  for (const { transcript, mtimeMs } of opened) {
    const [{ host }, { session, project, subagent }] = [transcript.format, transcript.head];
    const key = `${host} ${session}`;
    const past: PastSession = sessions.get(key) ?? {
      host,
      session,
      project,
      own: [],
      subagents: new Map(),
      stamp: key,
      bytes: 0,
    };
    sessions.set(key, past);
    if (!subagent) past.own.push(transcript);
    else if (transcript.size > (past.subagents.get(subagent.id)?.size ?? 0))
      past.subagents.set(subagent.id, transcript);
    past.stamp = digest(`${past.stamp}\n${transcript.path}\n${transcript.size} ${mtimeMs}`);
    past.bytes += transcript.size;
  }
  return { sessions: [...sessions.values()], foreign };
};

/** The turns of each of a session's own transcripts, with its subagents' picks in the turn during which they came. */
export function* transcriptsOf(past: PastSession, observer?: Observer): Generator<Iterable<Turn>> {
  const delegated = [...past.subagents.values()].flatMap((transcript) => [...turnsOf(transcript, 0, observer)]);
  if (past.own.length === 0) yield delegated;
  const picks = delegated.flatMap((turn) => turn.picks).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));

  function* merged(turns: Iterable<Turn>): Generator<Turn> {
    let next = 0;
    const withPicks = (turn: Turn, until?: string): Turn => {
      const from = next;
      while (next < picks.length && (until === undefined || picks[next]!.at < until)) next++;
      return { ...turn, picks: [...turn.picks, ...picks.slice(from, next)] };
    };
    let last: Turn | undefined;
    for (const turn of turns) {
      if (last) yield withPicks(last, turn.at);
      last = turn;
    }
    yield* last ? [withPicks(last)] : delegated;
  }
  for (const transcript of past.own) yield merged(turnsOf(transcript, 0, observer));
}
