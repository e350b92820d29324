import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULTS } from "../../src/events/settings.ts";
import { dayOf } from "../../src/events/time.ts";
import { buildPack } from "../../src/ranking/build-pack.ts";
import { Corpus } from "../../src/ranking/corpus.ts";
import { gradeAll } from "../../src/ranking/grades/grades.ts";
import { profilesOf } from "../../src/ranking/grades/profile.ts";
import { newUser, seeded } from "../support/index.js";
import { ENTRIES, liveCompacting, steps } from "../support/lives.js";

const host = "claude-code";
// The first entry's file is gone.
const corpus = new Corpus([{ pack: buildPack(ENTRIES.slice(1)) }]);
const profiles = profilesOf(corpus, host);
const gradesOf = (state, today) =>
  gradeAll({ host, corpus, profiles, state, settings: DEFAULTS, today, madeOn: () => undefined });

test("any history, compacted at any points, has the same grades and diagnoses, now and later", async () => {
  const { data } = newUser();
  const diagnoses = new Set();
  let compactions = 0;
  const listing = { act: "add", draft: { type: "listing", host, described: ["sql-tuning"], bare: ["docker-slim"] } };
  await fc.assert(
    fc.asyncProperty(steps, fc.nat(70), async (script, at) => {
      const { history, state, ...log } = await liveCompacting(script.toSpliced(at, 0, listing), data);
      compactions += log.compactions;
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
