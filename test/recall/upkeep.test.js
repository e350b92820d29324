import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesHolding } from "../support/files.js";
import { newUser } from "../support/index.js";
import { ANSWER, selectingLines, turn, withHistory } from "./support.js";

const ask = (user, session) =>
  user.prompt(selectingLines(user, "src/payments.ts", 4, 4, "why did we do this?"), { session });
const snapshotOf = (user) => join(user.data, "cache", readdirSync(join(user.data, "cache"))[0], "recall.snapshot");

test("replay rebuilds the indexes, and forget leaves nothing of an exchange in them", () => {
  const user = newUser();
  withHistory(user);
  turn(user, { session: "other", prompt: "and refunds?", answer: "Refunds are idempotent." });
  expect(ask(user, "s1")).toContain(ANSWER);
  rmSync(join(user.data, "cache"), { recursive: true });
  user.json(["replay"]);
  expect(user.read(snapshotOf(user))).toContain(ANSWER);

  user.json(["forget", "--match", "four declines", "--yes"]);
  expect(filesHolding(user.data, "four declines")).toEqual([]);
  expect(user.json(["recall", "gateway", "refunds"])).toMatchObject([{ answer: "Refunds are idempotent." }]);
  expect(user.json(["replay", "--verify"])).toMatchObject({ mismatches: 0, selections: { unverifiable: 1 } });
  expect(ask(user, "s2")).toBe("");
});

test("an exchange outlives its prompt, and compaction drops it only after its own window", () => {
  const user = newUser();
  user.at("2025-01-10T09:00:00Z");
  withHistory(user);
  user.at("2025-12-01T09:00:00Z");
  expect(user.json(["compact"]).compacted).toBe(true);
  expect(user.events("prompt")).toEqual([]);
  expect(user.read(snapshotOf(user))).toContain(ANSWER);
  expect(ask(user, "s1")).toContain(ANSWER);
  expect(user.json(["replay", "--verify"])).toMatchObject({ mismatches: 0, selections: { verified: 1 } });

  user.at("2026-01-11T09:00:00Z");
  expect(ask(user, "s2")).toBe("");
  user.json(["compact"]);
  expect(filesHolding(user.data, ANSWER)).toEqual([]);
  expect(user.json(["replay", "--verify"]).mismatches).toBe(0);
  expect(user.json(["import"]).types?.exchange ?? 0).toBe(0);
});

test("forget --before takes the older exchanges only", () => {
  const user = newUser();
  user.at("2026-01-10T09:00:00Z");
  withHistory(user);
  user.at("2026-01-20T09:00:00Z");
  turn(user, { prompt: "one more", answer: "Now two.", edits: [["src/payments.ts", "< 3", "< 2"]] });
  user.json(["forget", "--before", "2026-01-15", "--yes"]);
  expect(user.json(["recall", "--symbol", "retryPayment"])).toMatchObject([{ answer: "Now two." }]);
});
