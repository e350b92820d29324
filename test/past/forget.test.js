import { appendFileSync, rmSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { ASKS, installCatalog } from "../support/catalog.js";
import { filesHolding } from "../support/files.js";
import { newUser } from "../support/index.js";

/** Session "private" teaches a word, and its pick lifts a later decision. Two other decisions owe it nothing. */
function withSecret() {
  const user = installCatalog(newUser());
  user.at("2026-03-01T09:00Z");
  user.prompt(ASKS.docker, { session: "before" });
  user.prompt("check the Nightjar changeset", { session: "private" });
  user.pick("sql-review", { session: "private" });
  user.at("2026-03-02T09:00Z");
  user.prompt(ASKS.sql, { session: "lifted" });
  user.prompt("thanks and good night", { session: "unrelated" });
  user.json(["replay"]);
  return user;
}

test("a session goes from every file; only the decisions that relied on it become unverifiable", () => {
  const user = withSecret();
  const size = () => statSync(user.path(".cuelog/log/2026-03-01.ndjson")).size;
  const before = size();
  expect(filesHolding(user.path(".cuelog/cache"), "nightjar")).not.toEqual([]);
  expect(user.json(["forget", "--session", "private", "--yes"])).toMatchObject({ erased: 3, unverifiable: 1 });
  expect([filesHolding(user.data, "nightjar"), filesHolding(user.data, '"private"'), size()]).toEqual([[], [], before]);
  expect(user.json(["replay", "--verify"])).toMatchObject({
    decisions: 4,
    verified: 2,
    unverifiable: 2,
    mismatches: 0,
  });
  expect(user.json(["why", "--session", "lifted"])).toMatchObject({ reproduced: false, suggested: ["sql-review"] });

  const path = ".cuelog/log/2026-03-02.ndjson";
  user.write(path, user.read(path).replace(/"outcome":"silent"/, '"outcome":  "stay"'));
  expect(user.run(["replay", "--verify"]).status).toBe(1);
});

test("it shows what will go, and erases nothing without consent or a single target", () => {
  const user = withSecret();
  const events = user.events();
  expect(user.run(["forget", "--match", "NIGHTJAR"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("check the Nightjar changeset"),
  });
  expect(user.json(["forget", "--match", "nightjar", "--dry-run"]).erased).toBe(1);
  for (const flags of [[], ["--match", " "], ["--match", "x", "--session", "y"], ["--before", "1/2/26"]]) {
    expect(user.run(["forget", ...flags, "--yes"], { env: { CLAUDE_CODE_SESSION_ID: "private" } }).status).toBe(2);
  }
  expect(user.events()).toEqual(events);
});

test("a text goes from learned words after compaction, from arguments, aliases and damaged lines", () => {
  const user = withSecret();
  user.hook("UserPromptExpansion", { command_name: "docker-slim", command_args: "nightjar image" });
  user.json(["alias", "payments", "nightjar money"]);
  appendFileSync(user.path(".cuelog/log/2026-03-02.ndjson"), '{"v":1,"type":"prompt","text":"nightjar');
  user.at("2026-04-15T09:00Z");
  user.json(["compact"]);
  user.hook("UserPromptExpansion", { command_name: "docker-slim", command_args: "the nightjar image" });
  expect(user.json(["route", "nightjar changeset"]).candidates).not.toEqual([]);

  user.json(["forget", "--match", "Nightjar", "--yes"]);
  expect(filesHolding(user.data, "nightjar")).toEqual([]);
  expect(user.json(["route", "nightjar changeset"]).candidates).toEqual([]);
  expect(user.events("pick")).toMatchObject([{ context: "docker-slim" }]);
});

test("a removed skill's text goes; an installed one's stays, and is named", () => {
  const user = installCatalog(newUser());
  user.skill("gone", "About nightjar");
  const kept = user.skill("kept", "Also about nightjar");
  user.start();
  rmSync(user.path(".claude/skills/gone"), { recursive: true });
  expect(user.json(["forget", "--match", "nightjar", "--yes"])).toMatchObject({ types: { context: 1 }, files: [kept] });
  user.start();
  user.prompt(ASKS.sql);
  expect(user.json(["replay", "--verify"]).verified).toBe(1);
});

test("--before takes history and its totals, and leaves mutes and the catalog", () => {
  const user = withSecret();
  user.json(["mute", "docker-slim"]);
  user.at("2026-04-15T09:00Z");
  user.json(["compact"]);
  user.json(["forget", "--before", "2026-03-10", "--yes"]);
  user.prompt(ASKS.docker);
  expect(user.json(["why"]).reason).toBe("muted");
  expect(user.json(["route", ASKS.sql]).candidates[0].hints.frecency).toBe(1);
  expect(filesHolding(user.data, "nightjar")).toEqual([]);
  expect(user.json(["replay", "--verify"])).toMatchObject({ verified: 1, mismatches: 0 });
});

test("--before a future date erases all so far, and records no cut-off past now", () => {
  const user = installCatalog(newUser());
  user.at("2026-03-01T09:00Z");
  user.prompt(ASKS.sql);
  user.json(["forget", "--before", "2099-01-01", "--yes"]);
  expect(user.events("prompt")).toEqual([]);
  expect(user.events("forget")[0].before).toBe("2026-03-01T09:00:00.001Z");
});
