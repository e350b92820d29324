import { expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { ASK, link, offered, picksOf, playCapture, send, skillIn } from "./support.js";

const activate = (user, name, tool_response = {}) =>
  send(user, "gemini", "AfterTool", { tool_name: "activate_skill", tool_input: { name }, tool_response });

test("a captured session is logged as Gemini's, without what hooks added to its prompts", () => {
  const user = newUser();
  skillIn(user, ".gemini/skills/sql-review");
  playCapture(user, "gemini");
  expect(picksOf(user)).toEqual(["sql-review model tool", "test-writer model tool", "sql-review user slash"]);
  expect(user.events("prompt").map(({ text }) => text)).toEqual([
    "TOUR review the migration",
    "Seed the database now",
    "again",
  ]);
  expect(new Set(user.events().flatMap(({ host }) => host ?? []))).toEqual(new Set(["gemini"]));
});

test("a second pick in a session counts; a failed one and an unknown command do not", () => {
  const user = newUser();
  skillIn(user, ".gemini/skills/sql-review");
  activate(user, "sql-review");
  activate(user, "sql-review");
  activate(user, "sql-review", { error: { message: "not found" } });
  send(user, "gemini", "BeforeAgent", { prompt: "/unknown thing" });
  expect(picksOf(user)).toEqual(["sql-review model tool", "sql-review model tool"]);
});

test("a skill that is activated between turns was typed by the user, and import agrees", () => {
  const user = newUser();
  skillIn(user, ".gemini/skills/sql-review");
  send(user, "gemini", "SessionStart", { source: "startup" });
  activate(user, "sql-review");
  send(user, "gemini", "BeforeAgent", { prompt: "check it" });
  activate(user, "sql-review");
  send(user, "gemini", "AfterAgent", { prompt_response: "It locks." });
  activate(user, "sql-review");
  const picks = ["sql-review user slash", "sql-review model tool", "sql-review user slash"];
  expect(picksOf(user)).toEqual(picks);

  const timestamp = new Date().toISOString();
  const called = (id) => ({
    type: "gemini",
    toolCalls: [{ id, name: "activate_skill", args: { name: "sql-review" }, status: "success" }],
  });
  const typed = (text, shown) => [
    called("activate_skill-1798229127371-70f7ad31d7046"),
    { type: "gemini", content: [{ text: "[The previous response was interrupted before it completed.]" }] },
    { type: "user", content: [{ text }], displayContent: [{ text: shown }] },
  ];
  const messages = [
    ...typed("check it", "/sql-review check it"),
    called("activate_skill__activate_skill_1798229133673_0"),
    { type: "gemini", content: "It locks." },
    ...typed("Use the skill sql-review", "/sql-review"),
  ].map((message, index) => ({ id: `m${index}`, timestamp, ...message }));
  const records = [{ sessionId: "s1", projectHash: "h", startTime: timestamp }, ...messages];
  for (const one of [user, newUser()]) {
    skillIn(one, ".gemini/skills/sql-review");
    one.write(
      ".gemini/tmp/shop/chats/session-s1.jsonl",
      records.map((record) => `${JSON.stringify(record)}\n`).join(""),
    );
    one.json(["import"]);
    expect(picksOf(one)).toEqual(picks);
    expect(one.events("exchange").map(({ answer }) => answer)).toEqual(["It locks."]);
  }
});

test("Gemini is offered what it loads", () => {
  const user = newUser();
  skillIn(user, ".gemini/skills/folder", { name: "acme:a" });
  for (const folder of ["shop/.agents/skills/b", ".agents/skills/Off", ".codex/skills/no"]) skillIn(user, folder);
  user.markdown(".agents/skills/nameless/SKILL.md", { description: "Anything" });
  for (const [path, name] of [
    [".gemini/agents/c.md", "c"],
    [".gemini/agents/_draft.md", "draft"],
    ["shop/.gemini/agents/d.md", "d"],
    ["shop/.gemini/agents/new.md", "new"],
  ])
    user.markdown(path, { name, description: "Anything" });
  user.write(".gemini/acknowledgments/agents.json", { [user.project]: { d: "hash" } });
  user.write(".gemini/settings.json", '// mine\n{ "skills": { "disabled": ["off"] } }');
  expect(offered(user, "gemini")).toEqual(["acme-a", "b", "c", "d"]);
});

test("one skill, linked into three hosts under three names, has one history", () => {
  const user = newUser();
  skillIn(user, "dotfiles/db", { name: "sql-review" });
  link(user, "dotfiles/db", ".claude/skills/migrations");
  link(user, "dotfiles/db", ".codex/skills/review");
  link(user, "dotfiles/db", ".gemini/skills/locks");
  user.pick("migrations", { session: "claude" });
  const read = { tool_name: "Bash", tool_input: { command: "cat ~/.codex/skills/review/SKILL.md" } };
  send(user, "codex", "PostToolUse", { ...read, session_id: "codex", turn_id: "t" });
  expect(send(user, "gemini", "BeforeAgent", { prompt: ASK })).toContain("activate_skill tool as sql-review");
  expect(user.json(["why"]).candidates[0].hints.frecency).toBeGreaterThan(1.15);
  activate(user, "sql-review");
  expect(user.events("pick").map(({ host, context }) => `${host} ${context}`)).toEqual([
    "claude-code migrations",
    "codex migrations",
    "gemini migrations",
  ]);
});
