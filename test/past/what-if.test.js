import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ASKS, fixture, installCatalog } from "../support/catalog.js";
import { filesUnder } from "../support/files.js";
import { newUser } from "../support/index.js";
import { atRandom, BAD_WEIGHTS, byLabel, liveSuite } from "../support/suite-log.js";

const rowsOf = (name) =>
  readFileSync(fixture(`suite/${name}.ndjson`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function withPicks() {
  const user = installCatalog(newUser());
  user.prompt(ASKS.sql, { session: "a" });
  user.pick("sql-review", { session: "a" });
  user.prompt(ASKS.sql, { session: "a" });
  user.prompt("eyeball the helm chart values before rollout", { session: "b" });
  user.pick("k8s-debug", { session: "b" });
  return user;
}

const withSuite = (settings, choose) =>
  liveSuite(newUser(), { catalog: rowsOf("catalog"), prompts: rowsOf("prompts") }, settings, choose);

test("with no change it reports none, writes nothing, and judges a prompt only on what came before", () => {
  const user = withPicks();
  const files = () => filesUnder(user.data).map((path) => [path, readFileSync(path, "latin1")]);
  const before = files();
  const result = user.json(["simulate"]);
  expect(result).toMatchObject({
    prompts: 3,
    changed: 0,
    gained: 0,
    lost: 0,
    picked: 2,
    unprompted: 1,
    enoughData: false,
  });
  expect(result.candidate).toEqual(result.baseline);
  expect(result.baseline).toMatchObject({ hitAt1: 0.5, speaks: 1 / 3, unprompted: { mrr: 0 } });
  expect(files()).toEqual(before);
  expect(user.run(["simulate"]).stdout).toContain("Too little data");
});

test("a rewritten description gains, and a smaller catalog loses, the very prompts", () => {
  const user = withPicks();
  const file = user.write("new.txt", "\ufeffCheck Helm chart values before a rollout\r\n");
  const result = user.json(["simulate", "--edit", `k8s-debug=${file}`, "--without", "sql-review"]);
  expect(result).toMatchObject({
    gained: 1,
    lost: 1,
    gainedPrompts: [{ candidate: ["k8s-debug"] }],
    lostPrompts: [{ prompt: ASKS.sql }],
  });
  expect(user.run(["simulate", "--without", "sql-reviw"]).stderr).toContain("the nearest is sql-review");
});

test("the simulated shown set follows the simulated suggestions", () => {
  const user = installCatalog(newUser());
  user.json(["config", "set", "mode", "manual"]);
  for (let i = 0; i < 3; i++) user.prompt(ASKS.sql);
  expect(user.json(["simulate", "--set", "mode=auto"])).toMatchObject({
    changed: 1,
    baseline: { speaks: 0 },
    candidate: { speaks: 1 / 3 },
  });
});

test("a copied log is simulated without its skills; a prompt without a decision takes today's catalog", () => {
  const [owner, other] = [withPicks(), newUser()];
  owner.json(["append"], { input: JSON.stringify({ type: "prompt", text: ASKS.docker }) });
  cpSync(owner.data, other.path("copy"), { recursive: true });
  const result = other.json(["simulate", "--log", other.path("copy")]);
  expect(result).toEqual(owner.json(["simulate"]));
  expect(result).toMatchObject({ prompts: 4, assumedCatalog: 1, baseline: { speaks: 0.5 } });
});

test("a sweep compares values with paired intervals; a bad key or value is refused with the nearest", () => {
  const user = withSuite({}, byLabel);
  const { sweep } = user.json(["simulate", "--sweep", "gate.confidence=0.5,1"]);
  expect(sweep[0]).toMatchObject({ value: 0.5, changed: 0, intervals: { mrr: { low: 0, high: 0 } } });
  expect(sweep[1].lost).toBeGreaterThan(50);
  expect(user.run(["simulate", "--sweep", "words.name=0,3"]).stdout).toMatch(/^3 +█+░* \d/m);
  expect(user.run(["simulate", "--set", "frecency.maxBost=2"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("frecency.maxBoost"),
  });
  expect(user.run(["simulate", "--sweep", "words.b=0,7"]).stderr).toContain("nearest valid value is 1");
});

test("tune recovers from bad weights, and applies them only when asked", () => {
  const user = withSuite(BAD_WEIGHTS, byLabel);
  const result = user.json(["tune"]);
  expect(result).toMatchObject({ recommended: true, applied: false });
  expect(result.intervals.mrr.low).toBeGreaterThan(0);
  expect(user.json(["config", "get"])).toMatchObject(BAD_WEIGHTS);
  user.json(["tune", "--apply"]);
  expect(user.json(["config", "get", "words.description"])).toBeGreaterThan(0);
  expect(user.events("settings").at(-1).values).toEqual(user.json(["config", "get"]));
});

test("tune recommends nothing when the picks are random", () => {
  const user = withSuite({}, atRandom);
  expect(user.json(["tune", "--apply"])).toMatchObject({
    enoughData: true,
    recommended: false,
    applied: false,
    changes: [],
  });
});
