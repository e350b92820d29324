// A catalog that agrees with Gemini's own, each kind of pick, and prompts that outlive the package, Node and the script.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { gemini, model, SETTINGS } from "../rig/gemini.mjs";
import {
  assertNothingToImport,
  assertRecalled,
  cuelog,
  events,
  HOME,
  MCP,
  markdown,
  ORDERS,
  PACKAGE,
  PROJECT,
  picks,
  SQL_REVIEW,
  write,
} from "../rig/user.mjs";

const skill = (folder, fields) => markdown(`${folder}/SKILL.md`, fields, "Steps.");
const description = "Something else";
skill(".gemini/skills/sql-review", SQL_REVIEW);
mkdirSync(`${HOME}/.claude/skills`, { recursive: true });
symlinkSync(`${HOME}/.gemini/skills/sql-review`, `${HOME}/.claude/skills/migrations`);
skill(".agents/skills/folder", { name: "x-renamed", description });
skill("shop/.gemini/skills/x-project", { name: "x-project", description });
skill("shop/.agents/skills/x-nameless", { description });
skill(".agents/skills/group/x-grouped", { name: "x-grouped", description });
skill(".claude/skills/x-claude", { name: "x-claude", description });
skill(".agents/skills/x-off", { name: "x-off", description });
const mcpServers = { cuelog: { command: MCP[0], args: MCP.slice(1), trust: true } };
write(".gemini/settings.json", { ...SETTINGS, mcpServers, skills: { disabled: ["x-off"] } });
markdown(".gemini/agents/tests.md", { name: "x-tests", description: "Writes unit tests" }, "You write tests.");
markdown("shop/.gemini/agents/new.md", { name: "x-unaccepted", description }, "You wait.");
await cuelog("init", "--host", "gemini", "--yes");
await cuelog("doctor");

const prompt = "review this SQL migration for table locks";
model.script = {
  [prompt]: [
    { tool: "activate_skill", input: { name: "sql-review" } },
    { tool: "invoke_agent", input: { agent_name: "x-tests", prompt: "CHILD write tests" } },
    { tool: "run_shell_command", input: { command: `node "${PACKAGE}/dist/cuelog.cjs" get x-project` } },
    { tool: "mcp_cuelog_get", input: { name: "x-claude" } },
    { tool: "write_file", input: { file_path: `${PROJECT}/orders.ts`, content: ORDERS } },
    { text: "It locks the orders table." },
  ],
  CHILD: [{ tool: "complete_task", input: { result: "done" } }],
};
const first = await gemini(prompt);
assert.match(
  first.sent,
  /cuelog: .*\n- migrations \(skill, loads with the activate_skill tool as sql-review\): Review/,
);
assert.deepEqual(
  JSON.parse(await cuelog("list", "--host", "gemini", "--json"))
    .map(({ name }) => name)
    .filter((name) => name.startsWith("x-")),
  [...new Set(JSON.stringify(first.requests[0].body).match(/\bx-\w+\b(?!\/)/g))].sort(),
  "the contexts on offer are those that Gemini lists",
);

model.script = {};
await gemini("/x-renamed now");
assert.deepEqual(await picks(), [
  "migrations model tool",
  "x-tests model tool",
  "x-project model get",
  "x-claude model get",
  "x-renamed user slash",
]);
assert.deepEqual(
  (await events("prompt")).map(({ text }) => text),
  [prompt],
);
await assertRecalled(prompt, "It locks the orders table.");
await assertNothingToImport();

const script = `${HOME}/.gemini/cuelog-hook`;
const losses = {
  package: () => rmSync(PACKAGE, { recursive: true }),
  node: () => write(script, readFileSync(script, "utf8").replace("/home/bin/node", "/home/gone/node")),
  script: () => rmSync(script),
};
for (const [lost, lose] of Object.entries(losses)) {
  lose();
  const { sent, stderr } = await gemini("are you still there");
  assert.match(sent, /are you still there/, `a missing ${lost} blocks nothing`);
  assert.doesNotMatch(stderr, /hook/i);
}
