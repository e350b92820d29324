// Approval, a catalog that agrees with Codex's own, each kind of pick, an upgrade, and a deleted package.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { approveHooks, codex, model, shell } from "../rig/codex.mjs";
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
  picks,
  run,
  SQL_REVIEW,
  write,
} from "../rig/user.mjs";

const skill = (folder, fields) => markdown(`${folder}/SKILL.md`, fields, "Steps.");
const description = "Something else";
skill(".agents/skills/sql-review", SQL_REVIEW);
skill(".codex/skills/folder", { name: "x-renamed", description });
skill(".agents/skills/group/x-grouped", { name: "x-grouped", description });
skill("shop/.agents/skills/x-nameless", { description });
skill("shop/.codex/skills/x-project", { name: "x-project", description });
skill("dotfiles/x-linked", { name: "x-linked", description });
symlinkSync(`${HOME}/dotfiles/x-linked`, `${HOME}/.agents/skills/x-linked`);
skill(".claude/skills/x-claude", { name: "x-claude", description });
skill(".agents/skills/x-undescribed", { name: "x-undescribed" });
skill(".agents/skills/x-off", { name: "x-off", description });
appendFileSync(
  `${HOME}/.codex/config.toml`,
  `[[skills.config]]\npath = "${HOME}/.agents/skills/x-off/SKILL.md"\nenabled = false\n`,
);
skill(".agents/skills/x-explicit", { name: "x-explicit", description });
write(".agents/skills/x-explicit/agents/openai.yaml", "policy:\n  allow_implicit_invocation: false\n");
write(
  "shop/.codex/agents/tests.toml",
  'name = "test_writer"\ndescription = "Writes unit tests"\ndeveloper_instructions = "You write tests."\n',
);

assert.match(await cuelog("init", "--yes"), /Codex runs no hook until you approve it/);
const prompt = "review this SQL migration for table locks";
const unapproved = await codex(prompt);
assert.deepEqual(await events("prompt"), []);
await assert.rejects(cuelog("doctor"), /Codex CLI: the hook is not approved/);

const ours = JSON.parse(await cuelog("list", "--host", "codex", "--json"));
assert.deepEqual(
  ours.filter(({ name, access }) => name.startsWith("x-") && access !== "manual").map(({ name }) => name),
  unapproved.sent.match(/(?<=^- )x-\w+/gm).sort(),
  "the skills on offer are those that Codex lists",
);

rmSync(`${HOME}/.codex/sessions`, { recursive: true });
await approveHooks();
assert.match(await cuelog("doctor"), /✓ Codex CLI: the hook in .* runs/);

const path = `${HOME}/.agents/skills/sql-review/SKILL.md`;
const spawn = { task_name: "tests", message: "write tests", agent_type: "test_writer", fork_turns: "none" };
const patch = `*** Begin Patch\n*** Add File: orders.ts\n+${ORDERS}*** End Patch`;
model.script = {
  [prompt]: [
    shell("ls"),
    shell(`sed -n '1,200p' ${path}`),
    { tool: "spawn_agent", namespace: "collaboration", input: spawn },
    { tool: "sleep", namespace: "clock", input: { duration_ms: 3000 } },
    { tool: "exec", input: `text(await tools.apply_patch(${JSON.stringify(patch)}))` },
    { text: "It locks the orders table." },
  ],
  "explain yourself": [shell(`node "${PACKAGE}/dist/cuelog.cjs" list`), shell("echo SESSION=$CODEX_THREAD_ID")],
};
const { requests } = await codex("-s", "danger-full-access", prompt);
assert.match(JSON.stringify(requests[0].body), /cuelog keeps past conversations/, "the model learns of recall");
assert.ok(JSON.stringify(requests[0].body).includes(`- sql-review (skill, in ${path}): Review SQL migrations`));
await codex("$x-renamed with $HOME and $unknown");
assert.deepEqual(await picks(), ["sql-review model read", "test_writer model tool", "x-renamed user mention"]);
await assertRecalled(prompt, "It locks the orders table.");
await assertNothingToImport();

const inside = await codex("-s", "danger-full-access", "explain yourself");
assert.match(inside.sent, /test_writer +agent/, "a command in Codex's shell uses Codex's catalog");
assert.ok(inside.sent.includes(`SESSION=${(await events("prompt")).at(-1).session}`));

model.script = {
  "ask the server": [{ tool: "exec", input: 'text(await tools.mcp__cuelog__search({ query: "locks" }))' }],
};
const server = `mcp_servers.cuelog={ command = "node", args = ${JSON.stringify(MCP.slice(1))}, required = true }`;
assert.match((await codex("-c", server, "ask the server")).sent, /"name":"sql-review"/);

model.script = {};
const again = async (...flags) => {
  await codex(...flags, "resume", "--last", prompt);
  return (await events("injection")).at(-1).outcome;
};
const outcomes = [await again(), await again(), await again("-c", "model_auto_compact_token_limit=50")];
assert.deepEqual(outcomes, ["suggest", "silent", "suggest"], "a suggestion is repeated only after compaction");

// An upgrade moves the package. Once `init` has run again, the approval still holds.
const moved = `${HOME}/upgraded/cuelog`;
mkdirSync(moved, { recursive: true });
cpSync(PACKAGE, moved, { recursive: true });
rmSync(PACKAGE, { recursive: true });
const orphaned = await codex(prompt);
assert.ok(orphaned.sent.includes(prompt) && !orphaned.sent.includes("cuelog:"), "a missing package blocks nothing");
const upgraded = (...args) => run("node", [`${moved}/dist/cuelog.cjs`, ...args]);
assert.ok((await upgraded("doctor")).stdout.includes(`${PACKAGE}/dist/cuelog.cjs, which no longer exists`));
await upgraded("init", "--yes");
assert.match((await codex(prompt)).sent, /cuelog: .*\n- sql-review/);

await upgraded("uninstall", "--yes");
const after = await codex(prompt);
assert.ok(after.sent.includes(prompt));
assert.doesNotMatch(after.stderr, /hook/i);
