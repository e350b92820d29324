import { appendFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { CAPTURES, conversation, FORK, install, lines, PROJECTS, recordsIn, story, TOUR } from "./transcripts.js";

const TOUR_STORY = [
  "> TOUR review the migration",
  "sql-review model tool",
  "test-writer model tool",
  "test-writer model tool",
  "sql-review user slash",
  "db:seed user slash",
  "> after compaction",
  "> forked",
];

test("a captured session and its fork give each prompt and pick once, in its own session and time", () => {
  const user = newUser();
  install(user, "claude-code/tour");
  expect(user.json(["import"])).toMatchObject({ sessions: 2, skipped: { unknown: 0, torn: 0 } });
  expect(story(user)).toEqual(TOUR_STORY);
  expect(user.events("prompt").map(({ session }) => session)).toEqual([TOUR, TOUR, FORK]);
  expect(user.events("prompt")[0]).toMatchObject({ imported: true, host: "claude-code" });
  expect(user.events("prompt")[0].at).toMatch(/^2026-12-25T16:42:22/);

  expect(user.json(["import"])).toMatchObject({ added: 0, unchanged: 2 });
  rmSync(user.path(".cuelog/cache"), { recursive: true });
  expect(user.json(["import"])).toMatchObject({ added: 0, unchanged: 0 });
});

test("text typed mid-turn is a prompt; shell input, summaries and a refused skill are nothing", () => {
  const user = newUser();
  user.json(["import", `${CAPTURES}/claude-code/misc`]);
  expect(story(user)).toEqual([
    "> PERM",
    "sql-review model tool",
    "> SLOW",
    "> typed mid-turn",
    "sql-review user slash",
    "> BIG",
    "> next",
  ]);
});

test.each(["tour", "misc", "panel"])("what the hooks logged of the %s capture is not added again", (name) => {
  const user = newUser();
  for (const payload of recordsIn(`${CAPTURES}/payloads/claude-code-${name}.ndjson`)) {
    user.rawHook(JSON.stringify({ ...payload, cwd: user.project }));
  }
  const logged = story(user);
  expect(logged.length).toBeGreaterThan(2);
  user.json(["import", `${CAPTURES}/claude-code/${name}`]);
  expect(story(user)).toEqual(logged);
  expect(user.events("selection")).toHaveLength(name === "panel" ? 2 : 0);
});

test("report 15: a typed command, a tool call and a subagent are three picks, however often imported", () => {
  const user = newUser();
  const chat = conversation("s").slash("acme:commit").answer("ok").user("commit and test it").skill("acme:commit");
  const path = chat.tool("Agent", { subagent_type: "tester" }).answer("ok").save(user);
  user.json(["import", path]);
  expect(user.json(["import", user.write("copy.txt", lines(chat.records))]).added).toBe(0);
  expect(user.events("pick")).toMatchObject([
    { context: "acme:commit", kind: "skill", by: "user", via: "slash" },
    { context: "acme:commit", kind: "skill", by: "model", via: "tool" },
    { context: "tester", kind: "agent", by: "model", via: "tool" },
  ]);
});

test("a skill called by its other name has one history, in the user's folder and in a project's", () => {
  const user = newUser();
  user.markdown(".claude/skills/dir-name/SKILL.md", { name: "front-name", description: "One" });
  user.markdown("other/.claude/skills/local/SKILL.md", { name: "nearby", description: "Two" });
  conversation("s", { cwd: user.path("other") })
    .user("go")
    .skill("front-name")
    .skill("nearby")
    .skill("gone")
    .save(user);
  user.json(["import"]);
  expect(user.events("pick").map(({ context }) => context)).toEqual(["dir-name", "local", "gone"]);
});

test("a subagent's picks join the turn that started it, and its brief is no prompt", () => {
  const user = newUser();
  const start = Date.now() - 60_000;
  const path = conversation("s", { start }).user("one").answer("a").answer("b").answer("c").user("two").save(user);
  conversation("s", { start: start + 500, isSidechain: true })
    .user("brief")
    .skill("lint")
    .save(user, "s/subagents/agent-1");
  user.json(["import", path]);
  expect(story(user)).toEqual(["> one", "lint model tool nested", "> two"]);
});

test("the same words typed twice in one turn count twice, less those that the hook logged", () => {
  const user = newUser();
  const queued = { type: "queued_command", prompt: "hurry", commandMode: "prompt" };
  conversation("s").user("start").attach(queued).attach(queued).save(user);
  user.hook("UserPromptSubmit", { prompt: "hurry", prompt_id: "s-p0" }, { session: "s" });
  user.json(["import"]);
  expect(story(user)).toEqual(["> hurry", "> start", "> hurry"]);
});

test.each([false, true])("a later fork that renames its copies' turn ids adds only its own (hooked: %s)", (hooked) => {
  const user = newUser();
  const parent = conversation("parent").user("first").skill("lint").answer("ok").slash("ship").answer("ok");
  parent.save(user);
  if (hooked) user.hook("UserPromptSubmit", { prompt: "first", prompt_id: "parent-p0" }, { session: "parent" });
  user.json(["import"]);
  const copies = parent.records.map((record) => ({ ...record, sessionId: "fork", promptId: "fork-p0" }));
  user.write(`${PROJECTS}/fork.jsonl`, lines([...copies, ...conversation("fork").user("second").records]));
  user.json(["import"]);
  expect(story(user)).toEqual(["> first", "lint model tool", "ship user slash", "> second"]);
});

test("tool call ids that start again in every session are still different picks", () => {
  const user = newUser();
  conversation("a", { start: Date.now() - 90_000 })
    .user("one")
    .skill("lint", "call_1")
    .save(user);
  conversation("b", { start: Date.now() - 60_000 })
    .user("two")
    .skill("lint", "call_1")
    .save(user);
  user.json(["import"]);
  rmSync(user.path(".cuelog/cache"), { recursive: true });
  user.json(["import"]);
  expect(user.events("pick").map(({ session }) => session)).toEqual(["a", "b"]);
});

test("a transcript that grows, even in the middle of a line, is taken up where it was left", () => {
  const user = newUser();
  const text = lines(conversation("s").user("one").skill("lint").answer("ok").user("two").records);
  const cut = text.indexOf("tool_result");
  const path = user.write(`${PROJECTS}/s.jsonl`, text.slice(0, cut));
  expect(user.json(["import"]).skipped.torn).toBe(1);
  appendFileSync(path, text.slice(cut));
  user.json(["import"]);
  expect(story(user)).toEqual(["> one", "lint model tool", "> two"]);
});

test("only a newer and different listing is logged, with described and bare names apart", () => {
  const user = newUser();
  const list = (session, hoursAgo, content) => {
    const listing = { type: "skill_listing", isInitial: true, names: ["a:b", "c", "d"], content };
    conversation(session, { start: Date.now() - hoursAgo * 3_600_000 })
      .user("hi")
      .attach(listing)
      .save(user);
  };
  const cut = "- a:b (other): Does: this\n- step\n- c\n- d (alias)";
  list("old", 9, "- a:b: x\n- c: y\n- d: z");
  list("new", 5, cut);
  user.json(["import"]);
  list("same", 3, cut);
  user.json(["import"]);
  list("older", 7, "- c: y");
  user.json(["import"]);
  expect(user.events("listing")).toMatchObject([{ session: "new", described: ["a:b"], bare: ["c", "d"] }]);
});

test("imported picks teach the router the words that led to them", () => {
  const user = newUser();
  user.skill("ledger", "Accounts helper", "Steps.");
  user.skill("painter", "Draws pictures", "Steps.");
  const leader = () => user.json(["route", "reconcile quarterly invoices"]).candidates[0]?.name;
  expect(leader()).toBeUndefined();
  for (const id of "abc") conversation(id).user("reconcile the quarterly invoices").skill("ledger").save(user);
  user.json(["import"]);
  expect(leader()).toBe("ledger");
});
