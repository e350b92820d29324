import { appendFileSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { verify } from "../../src/adapters/past/verify.ts";
import { DEFAULTS } from "../../src/events/settings.ts";
import { DAY, dayOf } from "../../src/events/time.ts";
import { buildPack } from "../../src/ranking/build-pack.ts";
import { Corpus } from "../../src/ranking/corpus.ts";
import { decide } from "../../src/ranking/decide.ts";
import { recordOf } from "../../src/ranking/record.ts";
import { ASKS, installCatalog } from "../support/catalog.js";
import { filesHolding } from "../support/files.js";
import { newUser, seeded } from "../support/index.js";
import { ENTRIES, liveCompacting, PROMPTS, SESSIONS, steps } from "../support/lives.js";

const corpus = new Corpus([{ pack: buildPack(ENTRIES) }]);

/** All that rankings, hit rates and grades are made from, at a time. */
function outlook(state, now) {
  const settings = { ...DEFAULTS, "frecency.halfLifeDays": 3 + (dayOf(now) % 300) };
  const decisions = SESSIONS.flatMap((session) =>
    PROMPTS.map((text) => recordOf(decide({ corpus, state, settings, session, text, now }))),
  );
  const contexts = ENTRIES.map(({ name }) => ({
    uses: state.frecency.get(name)?.days,
    shown: state.hitRates.get(name)?.shown,
    hits: state.hitRates.get(name)?.hits,
    found: state.found.get(name),
    lessons: state.lessons.get(name)?.filter(([day]) => dayOf(now) - day < 180) ?? [],
  }));
  return { decisions, contexts };
}

test("5: any history, compacted at any points, ranks and grades as the whole one does, and still verifies", async () => {
  const { data } = newUser();
  let compactions = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const { history, state, ...log } = await liveCompacting(script, data);
      compactions += log.compactions;
      for (const later of [0, DAY / 2, 10 * DAY, 170 * DAY]) {
        expect(outlook(state, history.now + later)).toEqual(outlook(history.state, history.now + later));
      }
      expect(verify(log.segments)).toMatchObject({ differing: [], obstacles: {}, unverifiable: 0 });
    }),
    seeded(120),
  );
  expect(compactions).toBeGreaterThan(100);
});

function withOldHistory() {
  const user = installCatalog(newUser());
  user.json(["config", "set", "compact.auto", "false"]);
  user.at("2026-01-01T09:00Z");
  rmSync(user.path(".cuelog/log"), { recursive: true });
  user.prompt("the xylophone prompt");
  user.prompt(ASKS.sql);
  user.pick("sql-review");
  user.skill("latex-tables", "A second version");
  user.at("2026-01-05T09:00Z");
  user.stop();
  user.at("2026-03-01T09:00Z");
  user.prompt(ASKS.sql, { session: "later" });
  return user;
}

test("old prompts and unused versions go; grades, frecency and unreadable lines stay; a dry run changes nothing", () => {
  const user = withOldHistory();
  const strange = ['{"v":2,"type":"prompt"}', "not json é"];
  appendFileSync(user.path(".cuelog/log/2026-01-01.ndjson"), strange.join("\n"));
  const look = () => [user.json(["grades"]), user.json(["route", ASKS.sql]).candidates.map(({ score }) => score)];
  const before = look();

  expect(user.json(["compact", "--dry-run"]).dropped).toMatchObject({ prompt: 2, context: 1 });
  expect(filesHolding(user.data, "xylophone")).not.toEqual([]);
  expect(user.json(["compact"])).toMatchObject({ compacted: true, segments: 2 });
  expect(readdirSync(user.path(".cuelog/log"))).toEqual(["2026-01-29.compacted.ndjson", "2026-03-01.ndjson"]);
  expect(filesHolding(user.data, "xylophone")).toEqual([]);
  expect(user.read(".cuelog/log/2026-01-29.compacted.ndjson").split("\n")).toEqual(expect.arrayContaining(strange));
  expect(look()).toEqual(before);
  expect(user.json(["replay", "--verify"])).toMatchObject({ decisions: 1, verified: 1 });
  expect(user.json(["compact"]).compacted).toBe(false);
});

test("a kill between the rename and the clean-up doubles nothing", () => {
  const user = withOldHistory();
  cpSync(user.path(".cuelog/log"), user.path("before"), { recursive: true });
  user.json(["compact"]);
  const expected = user.run(["log", "--json"]).stdout;
  cpSync(user.path("before"), user.path(".cuelog/log"), { recursive: true });
  expect(user.run(["log", "--json"]).stdout).toBe(expected);
  user.json(["compact"]);
  expect(readdirSync(user.path(".cuelog/log"))).toHaveLength(2);
});

test("a clock that jumps back into a compacted day loses nothing", () => {
  const user = withOldHistory();
  user.json(["compact"]);
  user.at("2026-01-02T09:00Z");
  user.prompt(ASKS.docker);
  expect(user.json(["why"]).suggested).toEqual(["docker-slim"]);
  expect(user.json(["replay", "--verify"])).toMatchObject({ verified: 2, mismatches: 0 });
});

test("it runs by itself after a turn, unless it is switched off", async () => {
  const user = withOldHistory();
  const compacted = user.path(".cuelog/log/2026-01-29.compacted.ndjson");
  user.stop();
  user.json(["config", "unset", "compact.auto"]);
  expect(existsSync(compacted)).toBe(false);
  user.stop();
  await vi.waitFor(
    () => expect([existsSync(compacted), readdirSync(user.path(".cuelog/locks"))]).toEqual([true, []]),
    60_000,
  );
});
