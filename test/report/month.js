// A made-up month of work with the sample catalog, decided by the router's own code.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { DAY, HOUR } from "../../src/events/time.ts";
import { newHistory, randomFrom } from "../support/history.js";

/** Starts the user's log again at `start`, with the catalog that is on disk. */
export function historyFor(user, start) {
  user.at(start);
  user.json(["config", "set", "compact.auto", "false"]);
  user.run(["refresh"]);
  const entries = user.events("context").map(({ entry }) => entry);
  for (const folder of ["log", "cache"]) rmSync(join(user.data, folder), { recursive: true });
  const history = newHistory(new Date(start).toISOString(), join(user.data, "log"));
  history.offer(entries);
  return history;
}

/** How often it is asked, the prompt, the context that it is about, and how often that is then picked. */
const WORK = [
  [5, "review this SQL migration for table locks", "sql-review", 0.9],
  [3, "shrink the docker image with a multi-stage build", "docker-slim", 0.7],
  [3, "deal with the review comments on my PR", "review-replies", 0.8],
  [2, "write unit tests for the cart module", "test-writer", 0.7],
  [1, "write the release notes and changelog since the last tag", "release-notes", 0.6],
  [2, "debug the kubernetes pods that crash", "k8s-debug", 0.05],
  [1, "the orders endpoint takes nine seconds", "postgres-tuning", 0.3],
  [12, "rename the prop and fix the imports"],
  [10, "thanks, that looks right"],
  [8, "why is this undefined on the second render?"],
].flatMap(([times, ...task]) => Array(times).fill(task));

export function liveMonth(user, end) {
  const start = end - 29 * DAY - 8 * HOUR;
  const history = historyFor(user, start);
  const random = randomFrom(7);
  for (let day = 0; day < 30; day++) {
    history.now = start + day * DAY;
    const prompts = Math.floor([0, 6].includes(new Date(history.now).getUTCDay()) ? random() * 5 : 18 + random() * 22);
    for (let turn = 0; turn < prompts; turn++, history.now += 600_000) {
      const [text, context, odds = 0] = WORK[Math.floor(random() * WORK.length)];
      const session = `s${day}-${turn >> 2}`;
      const { reason } = history.prompt(session, text);
      if (reason !== "already-shown" && random() < odds) history.pick(session, context);
    }
  }
  history.now = end;
  user.at(end);
  return history;
}
