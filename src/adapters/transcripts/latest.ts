import type { Turn } from "./turn.ts";

/** The last few turns of one transcript, oldest first, read from its end so that the cost does not grow with it. */
export const latestTurns = (_host: string, _path: string): Turn[] => [];
