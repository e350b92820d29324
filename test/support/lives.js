import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
// Arbitrary histories for property tests.
import fc from "fast-check";
import { eventsIn } from "../../src/adapters/log/read.ts";
import { listSegments } from "../../src/adapters/log/segments.ts";
import { compactLog } from "../../src/adapters/upkeep/compact.ts";
import { DAY, HOUR } from "../../src/events/time.ts";
import { folder, stateOf } from "../../src/projections/projection.ts";
import { ROUTING } from "../../src/projections/routing.ts";
import { entry, newHistory } from "./history.js";
import { runIn } from "./in-process.js";

export const ENTRIES = [
  entry("sql-review", "Review SQL migrations for table locks"),
  entry("sql-tuning", "Tune slow SQL queries and table indexes"),
  entry("docker-slim", "Shrink Docker images"),
  entry("team-alpha", "Refunds, chargebacks and the ledger", { kind: "knowledge" }),
  entry("team-beta", "Refunds, chargebacks and the ledger", { kind: "knowledge" }),
];
export const PROMPTS = [
  "review the SQL migration for table locks",
  "tune slow SQL queries",
  "shrink the docker images for quokka",
  "refunds and chargebacks in the ledger",
  "eyeball the flyway changeset",
  "yes, do that",
];
export const SESSIONS = ["a", "b", "c"];

const session = fc.constantFrom(...SESSIONS);
const context = fc.constantFrom(...ENTRIES.map(({ name }) => name));
const by = fc.constantFrom("user", "model");
const step = (weight, act, fields) => ({ weight, arbitrary: fc.record({ act: fc.constant(act), ...fields }) });

export const steps = fc.array(
  fc.oneof(
    step(8, "prompt", { session, text: fc.constantFrom(...PROMPTS) }),
    step(5, "pick", { session, context, by }),
    step(5, "wait", { time: fc.constantFrom(1000, 5 * HOUR, 20 * HOUR, 2 * DAY, 12 * DAY, 31 * DAY, 100 * DAY) }),
    step(3, "pause", {}),
    step(1, "offer", {
      entries: fc.subarray(ENTRIES, { minLength: 3 }),
      body: fc.constantFrom("", "# Locks", "# Images"),
    }),
    step(1, "set", {
      values: fc.constantFrom({}, { "frecency.halfLifeDays": 200 }, { "hitRate.days": 400 }, { mode: "ask" }),
    }),
    step(3, "add", {
      draft: fc.oneof(
        fc.record({
          type: fc.constant("connection"),
          session,
          by,
          context: fc.constantFrom("team-alpha", "team-beta", null),
        }),
        fc.record({ type: fc.constant("decline"), session, context }),
        fc.record({ type: fc.constant("mute"), context, undo: fc.boolean() }),
        fc.record({ type: fc.constant("alias"), context, phrase: fc.constant("quokka") }),
        fc.record({ type: fc.constant("session"), session, source: fc.constant("compact") }),
        fc.record({
          type: fc.constant("pick"),
          session,
          context,
          by,
          imported: fc.constant(true),
          at: fc.constant("2025-12-20T09:00:00Z"),
        }),
      ),
    }),
  ),
  { minLength: 10, maxLength: 70, size: "max" },
);

/** Lives through the steps, writing a log. At each pause the log is whole on disk, and `atPause` is told the time. */
export async function live(script, logFolder, atPause) {
  const history = newHistory("2026-01-01T09:00Z", logFolder);
  history.offer(ENTRIES);
  for (const step of script) {
    if (step.act === "prompt") history.prompt(step.session, step.text);
    else if (step.act === "pick") history.pick(step.session, step.context, step.by);
    else if (step.act === "wait") history.now += step.time;
    else if (step.act === "offer") history.offer(step.entries.map((one) => ({ ...one, body: step.body })));
    else if (step.act === "set") history.set(step.values);
    else if (step.act === "add") history.add(step.draft);
    else {
      history.flush();
      await atPause(history);
    }
  }
  history.flush();
  return history;
}

/** Lives through the steps in a new data folder, compacting at each pause and at the end. */
export async function liveCompacting(script, data) {
  const log = join(data, "log");
  let compactions = 0;
  const compact = async (history) => {
    // An event today, and old files, spare the wait for late writers.
    history.add({ type: "session", source: "startup" });
    history.flush();
    for (const { path } of listSegments(log)) utimesSync(path, 0, 0);
    compactions += Number((await runIn(data, compactLog(false), history.now)).compacted);
  };
  rmSync(data, { recursive: true, force: true });
  const history = await live(script, log, compact);
  await compact(history);
  const state = stateOf(ROUTING);
  const apply = folder(ROUTING, state);
  for (const event of eventsIn(listSegments(log))) apply(event);
  return { history, state, compactions, segments: listSegments(log) };
}
