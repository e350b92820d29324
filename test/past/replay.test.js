import { appendFileSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ASKS, installCatalog } from "../support/catalog.js";
import { newUser } from "../support/index.js";

/** Two days of interleaved sessions, in which a skill is edited, another deleted and a setting changed. */
function withHistory() {
  const user = installCatalog(newUser());
  user.at("2026-03-01T09:00Z");
  user.prompt(ASKS.sql, { session: "a" });
  user.prompt(ASKS.docker, { session: "b" });
  user.pick("sql-review", { session: "a" });
  user.at("2026-03-02T09:00Z");
  user.skill("sql-review", "Bake sourdough bread");
  rmSync(user.path(".claude/skills/docker-slim"), { recursive: true });
  user.json(["config", "set", "gate.confidence", "0.6"]);
  user.start("startup", { session: "c" });
  user.prompt(ASKS.refund, { session: "c" });
  user.prompt("thanks", { session: "a" });
  return user;
}

test("every decision is reproduced from the log alone, and a changed record is named", () => {
  const user = withHistory();
  for (const path of [".cuelog/cache", ".cuelog/contexts", ".cuelog/config.json", ".claude"])
    rmSync(user.path(path), { recursive: true });
  expect(user.json(["replay", "--verify"])).toMatchObject({
    events: user.events().length,
    decisions: 4,
    verified: 4,
    unverifiable: 0,
    mismatches: 0,
  });

  const path = ".cuelog/log/2026-03-01.ndjson";
  user.write(path, user.read(path).replace('"suggested":["docker-slim"]', '"suggested":["docker-fatt"]'));
  const { status, stdout } = user.run(["replay", "--verify"]);
  expect(status).toBe(1);
  expect(stdout).toContain(`injection ${user.events("injection")[1].id}`);
  expect(stdout).toContain('suggested: recorded ["docker-fatt"], now ["docker-slim"]');
});

test("a late writer at midnight, and another ranker's decision, are no mismatch", () => {
  const user = withHistory();
  const late = { v: 1, id: "late", at: "2026-03-01T23:59:59Z", type: "mute", context: "payments" };
  const path = ".cuelog/log/2026-03-01.ndjson";
  user.write(path, user.read(path).replace(/"ranker":"\w/, '"ranker":"0'));
  appendFileSync(user.path(path), `${JSON.stringify(late)}\n`);
  user.prompt(ASKS.refund, { session: "d" });
  expect(user.json(["why"]).reason).toBe("muted");
  expect(user.json(["replay", "--verify"])).toMatchObject({ verified: 4, unverifiable: 1, mismatches: 0 });
});

test("replay says what a change of weights moved", () => {
  const user = withHistory();
  expect(user.json(["replay"]).moved).toBe(null);
  user.json(["config", "set", "frecency.maxBoost", "2"]);
  const { moved } = user.json(["replay"]);
  expect(moved.settings).toEqual([{ key: "frecency.maxBoost", from: 1.25, to: 2 }]);
  expect(moved.boosts).toMatchObject([{ name: "sql-review" }]);
});

test("why finds a past decision by id, session or time, in the state of that moment", () => {
  const user = withHistory();
  const [first, second] = user.events("injection");
  const told = user.json(["why", first.id]);
  expect(told).toMatchObject({
    reproduced: true,
    gate: 0.5,
    suggested: ["sql-review"],
    picked: [{ context: "sql-review", suggested: true }],
  });
  expect(told.candidates[0]).toMatchObject({
    hints: { frecency: 1 },
    words: { description: expect.arrayContaining(["locks"]) },
  });
  expect(user.json(["why", first.prompt.slice(0, 8)]).id).toBe(first.id);
  expect(user.json(["why", "--session", "b"]).id).toBe(second.id);
  expect(user.json(["why", "--as-of", "2026-03-01T12:00Z"]).id).toBe(second.id);
  expect(user.run(["why", "nothing"]).status).toBe(1);
});

test("reading commands take --as-of", () => {
  const user = withHistory();
  const then = ["--as-of", "2026-03-01T12:00Z"];
  const has = (...flags) => user.json(["list", ...flags]).some(({ name }) => name === "docker-slim");
  expect([has(), has(...then)]).toEqual([false, true]);
  expect(user.json(["search", "sourdough", ...then])).toEqual([]);
  expect(user.json(["route", ASKS.sql, ...then]).candidates[0].hints.frecency).toBe(1.125);
  expect(user.json(["replay", "--verify", ...then]).decisions).toBe(2);
});

describe("why --not", () => {
  const nothing = () => {};
  test.each([
    ["no-shared-words", "docker-slim", nothing, "add words such as"],
    ["outranked", "review-replies", nothing, "outranked by sql-review, by"],
    ["not-offered", "absent", nothing, "did not offer"],
    [
      "below-gate",
      "sql-review",
      (user) => user.json(["config", "set", "gate.confidence", "1"]),
      "config set gate.confidence 0.9",
    ],
    ["already-shown", "sql-review", (user) => user.prompt(ASKS.sql), "new session"],
    ["muted", "sql-review", (user) => user.json(["mute", "sql-review"]), "mute sql-review --undo"],
    [
      "declined",
      "sql-review",
      (user) => user.json(["decline", "sql-review", "--session", "s1"]),
      "declined in this session",
    ],
    ["manual-only", "ship-release", nothing, "Type /ship-release"],
  ])("%s", (reason, name, prepare, words) => {
    const user = installCatalog(newUser());
    prepare(user);
    user.prompt(ASKS.sql);
    expect(user.json(["why", "--not", name]).not.reason).toBe(reason);
    expect(user.run(["why", "--not", name]).stdout).toContain(words);
  });
});

test("--as-of finds a catalog that was recorded after the clock had jumped back", () => {
  const user = installCatalog(newUser());
  user.at("2026-06-01T09:00Z");
  user.start();
  user.at("2026-03-01T09:00Z");
  user.skill("kafka", "Reduce Kafka consumer lag");
  user.start();
  expect(user.json(["list", "--as-of", "2026-03-02"]).map(({ name }) => name)).toContain("kafka");
});
