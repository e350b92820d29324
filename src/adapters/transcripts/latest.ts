import { statSync } from "node:fs";
import { unlessMissing } from "../files.ts";
import { openTranscript, turnsOf } from "./transcript.ts";
import type { Turn } from "./turn.ts";

/** How much of the end is read, until it holds the start of a turn. A longer turn is not found. */
const WINDOWS = [256 << 10, 2 << 20, 16 << 20];
const MAX_TURNS = 8;

/** The last few turns of one transcript, oldest first, read from its end so that the cost does not grow with it. */
export const latestTurns = (host: string, path: string): Turn[] => {
  const stats = unlessMissing(() => statSync(path));
  const transcript = stats?.isFile() ? openTranscript(path, stats.size) : undefined;
  if (transcript?.format.host !== host || transcript.head.subagent) return [];
  for (const window of WINDOWS) {
    const from = Math.max(0, transcript.size - window);
    const turns = [...turnsOf(transcript, from)].filter((turn) => !turn.unprompted);
    if (turns.length > 0 || from === 0) return turns.slice(-MAX_TURNS);
  }
  return [];
};
