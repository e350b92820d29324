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
