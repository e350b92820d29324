import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { CAPTURES, install, lines, recordsIn, story } from "./transcripts.js";

test("Codex: prompts, a read of SKILL.md, a subagent and a $mention, from CODEX_HOME", () => {
  const user = newUser();
  install(user, "codex", "elsewhere/sessions/2026/12/25");
  const summary = user.json(["import"], { env: { CODEX_HOME: user.path("elsewhere") } });
  expect(summary).toMatchObject({ sessions: 2, skipped: { unknown: 0 } });
  expect(user.events("prompt").map(({ text, host }) => `${host} ${text}`)).toEqual([
    "codex TOUR review the migration",
    "codex $sql-review check 002.sql",
    "codex again",
  ]);
  expect(user.events("pick").map(({ context, kind, by }) => `${context} ${kind} ${by}`)).toEqual([
    "sql-review skill model",
    "test_writer agent model",
    "sql-review skill user",
  ]);
});

test("Gemini: a message written three times is one pick, and hook context is no part of a prompt", () => {
  const user = newUser();
  install(user, "gemini", ".gemini/tmp");
  expect(user.json(["import"])).toMatchObject({ sessions: 3, skipped: { unknown: 0 } });
  expect(story(user)).toEqual([
    "> TOUR review the migration",
    "sql-review model tool",
    "test-writer model tool",
    "> Seed the database now",
    "> again",
  ]);
});

test("Gemini: repeated words and skills count each time, once, and a checkpoint repeats nothing", () => {
  const user = newUser();
  const timestamp = new Date().toISOString();
  const toolCalls = [{ id: "c", name: "activate_skill", args: { name: "lint" }, status: "success" }];
  const messages = [1, 2].flatMap((n) => [
    { id: `u${n}`, timestamp, type: "user", content: [{ text: "again" }] },
    { id: `g${n}`, timestamp, type: "gemini", content: "", toolCalls },
  ]);
  const head = { sessionId: "g", projectHash: "h", startTime: timestamp };
  user.write(".gemini/tmp/shop/chats/session-g.jsonl", lines([head, ...messages, { $set: { messages } }]));
  user.json(["import"]);
  rmSync(user.path(".cuelog/cache"), { recursive: true });
  user.json(["import"]);
  expect(story(user)).toEqual(["> again", "lint model tool", "> again", "lint model tool"]);
});

test("one folder may mix the hosts", () => {
  const { hosts } = newUser().json(["import", CAPTURES]);
  expect(Object.keys(hosts).sort()).toEqual(["claude-code", "codex", "gemini"]);
});

test.each(["codex", "gemini"])("what the hooks logged in %s is not added again", (host) => {
  const user = newUser();
  user.markdown(".agents/skills/sql-review/SKILL.md", { name: "sql-review", description: "Reviews SQL" });
  for (const payload of recordsIn(`${CAPTURES}/payloads/${host}-tour.ndjson`)) {
    user.rawHook(JSON.stringify(payload).replaceAll("/home/dev", user.home), { args: ["--host", host] });
  }
  expect(story(user)).toHaveLength(6);
  user.json(["import", `${CAPTURES}/${host}`]);
  expect(story(user)).toHaveLength(6);
});
