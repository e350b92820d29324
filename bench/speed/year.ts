// The log's size after a year at 200 prompts a day with 500 skills, before and after compaction.
import { rmSync } from "node:fs";
import { run } from "../support/measure.ts";
import { writeTurns } from "./turns.ts";
import { megabytesIn, newWorld } from "./world.ts";

export const measureYear = (real?: string): string => {
  const { user, writer, log, plan, cuelog } = newWorld(500, 365, real);
  try {
    writeTurns(writer, { ...plan, amount: { prompts: 200 * 365 } });
    const before = megabytesIn(log).toFixed(0);
    const { ms } = run(user, cuelog("compact"));
    const after = megabytesIn(log).toFixed(0);
    run(user, cuelog("config", "set", "windows.recallDays", "30"));
    run(user, cuelog("compact"));
    return (
      `A year at 200 prompts a day: ${before} MB as written, ${after} MB compacted (in ${(ms / 1000).toFixed(1)} s), ` +
      `${megabytesIn(log).toFixed(0)} MB with windows.recallDays 30`
    );
  } finally {
    rmSync(user.root, { recursive: true, force: true });
  }
};
