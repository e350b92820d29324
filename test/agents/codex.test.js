import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { skillFilesRead } from "../../src/adapters/hosts/shell-line.ts";
import { newUser } from "../support/index.js";
import { ASK, findingsOf, link, offered, picksOf, playCapture, SQL, send, skillIn } from "./support.js";

const prompt = (user, text, turn_id = "t1") => send(user, "codex", "UserPromptSubmit", { prompt: text, turn_id });
const shell = (user, command, turn_id = "t1") =>
  send(user, "codex", "PostToolUse", { tool_name: "Bash", tool_input: { command }, turn_id });

test("a captured session is logged as Codex's, without being told the host", () => {
  const user = newUser();
  skillIn(user, ".agents/skills/sql-review");
  playCapture(user, "codex");
  expect(picksOf(user)).toEqual(["sql-review model read", "test_writer model tool", "sql-review user mention"]);
  expect(user.events("prompt").map(({ text }) => text)).toEqual([
    "TOUR review the migration",
    "$sql-review check 002.sql",
    "again",
  ]);
  expect(new Set(user.events().flatMap(({ host }) => host ?? []))).toEqual(new Set(["codex"]));
  expect(existsSync(user.path(".cuelog/hook-failures.ndjson"))).toBe(false);
});

test("a suggestion carries the path, and reading the file in parts is one pick", () => {
  const user = newUser({ homeName: "Sam O'Example" });
  const path = skillIn(user, ".codex/skills/db/migrations", { name: "sql-review" });
  expect(prompt(user, ASK)).toContain(`- sql-review (skill, in ${path}): ${SQL}`);
  shell(user, `sed -n 1,200p "${path}"`);
  shell(user, "sed -n 201,400p ~/.codex/skills/db/migrations/SKILL.md");
  expect(picksOf(user)).toEqual(["sql-review model read"]);
  shell(user, `cat "${path}"`, "t2");
  expect(picksOf(user)).toHaveLength(2);
});

test("other shell calls leave no trace, and a skill being written elsewhere is no pick", () => {
  const user = newUser();
  shell(user, "npm test");
  expect(existsSync(user.data)).toBe(false);
  skillIn(user, ".agents/skills/sql-review");
  shell(user, `cat ${skillIn(user, "shop/drafts/sql-review")}`);
  shell(user, "cat ~/.agents/skills/absent/SKILL.md");
  expect(picksOf(user)).toEqual([]);
});

test.each([
  ["cat a/SKILL.md b/SKILL.md", ["/p/a/SKILL.md", "/p/b/SKILL.md"]],
  ["cd '/x y/a' && head -50 SKILL.md", ["/x y/a/SKILL.md"]],
  ['bash -lc "nl -ba $HOME/a/SKILL.md | head"', ["/h/a/SKILL.md"]],
  ["pwd\n/bin/cat a\\ b/SKILL.md 2>&1", ["/p/a b/SKILL.md"]],
  ["ls a/SKILL.md; wc -l a/SKILL.md; git add a/SKILL.md; rg x a/SKILL.md", []],
  ["sed -i s/a/b/ a/SKILL.md", []],
  ["cat draft > a/SKILL.md", []],
  ["cat <<'EOF' > notes\ncat a/SKILL.md\nEOF", []],
  ["echo 'cat a/SKILL.md'; cat a/SKILL.md.bak", []],
])("%j reads %j", (line, files) => expect(skillFilesRead(line, "/p", "/h")).toEqual(files));

test("a mention is the user's pick only if it names a skill, which is then not suggested", () => {
  const user = newUser();
  skillIn(user, ".agents/skills/sql-review");
  skillIn(user, ".agents/skills/path", { description: "Draw vector shapes" });
  expect(prompt(user, `$sql-review: ${ASK}, with $PATH, $5 and $unknown`)).not.toContain("sql-review");
  shell(user, "cat ~/.agents/skills/sql-review/SKILL.md");
  expect(picksOf(user)).toEqual(["sql-review user mention"]);
  expect(user.events("prompt")).toHaveLength(1);
});

test("the editor's context is not part of the prompt", () => {
  const user = newUser();
  prompt(user, "# Context from my IDE setup:\n\n## Active file: a.ts\n\n## My request for Codex:\nfix it\n");
  expect(user.events("prompt")[0].text).toBe("fix it");
});

test("Codex is offered what it loads", () => {
  const user = newUser();
  for (const folder of [".agents/skills/a", ".codex/skills/.system/b", "shop/.codex/skills/c", ".claude/skills/no"])
    skillIn(user, folder);
  link(user, ".agents/skills", ".agents/skills/loop");
  const off = skillIn(user, ".agents/skills/off");
  user.write(".codex/config.toml", `\ufeff[[skills.config]]\r\npath = "${off}"\r\nenabled = false\r\n`);
  user.write(".codex/agents/t.toml", 'name = "tester"\ndescription = "Tests"\ndeveloper_instructions = """\nGo."""\n');
  const broken = user.write(".codex/agents/broken.toml", "name = ");
  expect(offered(user, "codex")).toEqual(["a", "b", "c", "tester"]);
  expect(offered(user, "claude-code")).toEqual(["no"]);
  expect(findingsOf(user).some(({ message }) => message.startsWith(`${broken} cannot be read`))).toBe(true);

  skillIn(user, "elsewhere/skills/d");
  const env = { CODEX_HOME: user.path("elsewhere"), CLAUDE_PROJECT_DIR: user.root };
  expect(offered(user, "codex", { env })).toEqual(["a", "c", "d", "off"]);
});

test("a command in Codex's shell acts on its session and catalog", () => {
  const user = newUser();
  skillIn(user, ".codex/skills/sql-review");
  user.json(["get", "sql-review"], { env: { CODEX_THREAD_ID: "thread" } });
  expect(user.events("pick")).toMatchObject([{ host: "codex", session: "thread", by: "model" }]);
});
