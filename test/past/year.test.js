import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY } from "../../src/events/time.ts";
import { filesUnder } from "../support/files.js";
import { entry, newHistory, randomFrom } from "../support/history.js";
import { newUser } from "../support/index.js";

const [SKILLS, DAYS, PROMPTS_A_DAY] = [500, 365, 200];

test("24: a year at 200 prompts a day is bounded by compaction, holds the catalog once, and still verifies", () => {
  const user = newUser();
  const random = randomFrom(24);
  const history = newHistory("2026-01-01T09:00Z", user.path(".cuelog/log"));
  history.offer(Array.from({ length: SKILLS }, (_, n) => entry(`job${n}`, `Runs task${n} on system${n}`)));
  for (let day = 0; day < DAYS; day++, history.now += DAY) {
    for (let turn = 0; turn < PROMPTS_A_DAY; turn++) {
      const [session, n] = [`s${day}.${turn >> 5}`, Math.floor(random() * SKILLS)];
      history.prompt(session, turn % 4 === 0 ? `run task${n} on system${n}` : "thanks");
      if (turn % 8 === 0) history.pick(session, `job${n}`);
    }
    history.flush();
  }
  user.at(history.now);
  const size = () => filesUnder(user.path(".cuelog/log")).reduce((sum, path) => sum + statSync(path).size, 0);

  const before = size();
  expect(user.json(["compact"])).toMatchObject({ bytesBefore: before, bytesAfter: size() });
  expect(size()).toBeLessThan(before / 6);
  expect(user.events("context")).toHaveLength(SKILLS);
  const kept = 30 * PROMPTS_A_DAY;
  expect(user.json(["replay", "--verify"])).toMatchObject({ decisions: kept, verified: kept });
  expect(user.run(["doctor"]).stdout).toMatch(/log: [\d,]+ events, [\d.]+ MB/);
});
