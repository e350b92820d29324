import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { eventsIn } from "../../src/adapters/log/read.ts";
import { listSegments } from "../../src/adapters/log/segments.ts";
import { compactLog } from "../../src/adapters/upkeep/compact.ts";
import { DEFAULTS } from "../../src/events/settings.ts";
import { dayOf } from "../../src/events/time.ts";
import { folder, stateOf } from "../../src/projections/projection.ts";
import { ROUTING } from "../../src/projections/routing.ts";
import { buildPack } from "../../src/ranking/build-pack.ts";
import { Corpus } from "../../src/ranking/corpus.ts";
import { gradeAll } from "../../src/ranking/grades/grades.ts";
import { profilesOf } from "../../src/ranking/grades/profile.ts";
import { runIn } from "../support/in-process.js";
import { newUser, seeded } from "../support/index.js";
import { ENTRIES, live, steps } from "../support/lives.js";

const host = "claude-code";
// The first entry's file is gone.
const corpus = new Corpus([{ pack: buildPack(ENTRIES.slice(1)) }]);
const profiles = profilesOf(corpus, host);
const gradesOf = (state, today) =>
  gradeAll({ host, corpus, profiles, state, settings: DEFAULTS, today, madeOn: () => undefined });

test("any history, compacted at any points, has the same grades and diagnoses, now and later", async () => {
  const { data } = newUser();
  const log = join(data, "log");
  const diagnoses = new Set();
  let compactions = 0;
  const compact = async (history) => {
    // An event today, and old files, spare the wait for late writers.
    history.add({ type: "session", source: "startup" });
    history.flush();
    for (const { path } of listSegments(log)) utimesSync(path, 0, 0);
    compactions += Number((await runIn(data, compactLog(false), history.now)).compacted);
  };
  const listing = { act: "add", draft: { type: "listing", host, described: ["sql-tuning"], bare: ["docker-slim"] } };
  await fc.assert(
    fc.asyncProperty(steps, fc.nat(70), async (script, at) => {
      rmSync(data, { recursive: true, force: true });
      const history = await live(script.toSpliced(at, 0, listing), log, compact);
      await compact(history);
      const state = stateOf(ROUTING);
      const apply = folder(ROUTING, state);
      for (const event of eventsIn(listSegments(log))) apply(event);
      for (const later of [0, 1, 15, 170]) {
        const grades = gradesOf(history.state, dayOf(history.now) + later);
        expect(gradesOf(state, dayOf(history.now) + later)).toEqual(grades);
        for (const { findings } of grades) for (const { diagnosis } of findings) diagnoses.add(diagnosis);
      }
    }),
    seeded(100),
  );
  expect(compactions).toBeGreaterThan(80);
  expect(diagnoses.size).toBeGreaterThanOrEqual(8);
});
