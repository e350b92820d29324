// The plugin alone, its slash commands, the plugin beside `init`, and a deleted package.
import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { claude, model } from "../rig/claude.mjs";
import { cuelog, events, HOME, MCP, markdown, PACKAGE, PROJECT, picks, run, SQL_REVIEW } from "../rig/user.mjs";

markdown(".claude/skills/sql-review/SKILL.md", SQL_REVIEW, "Check locks.");
markdown(".cuelog/contexts/Sam's payments/CONTEXT.md", { description: "Refunds and payouts" }, "THE PROFILE");

for (const args of [
  ["validate", PACKAGE],
  ["validate", `${PACKAGE}/plugin`],
  ["marketplace", "add", PACKAGE],
  ["install", "cuelog@cuelog"],
]) {
  const { status, stdout, stderr } = await claude(["plugin", ...args]);
  assert.equal(status, 0, stdout + stderr);
}
assert.match(await cuelog("doctor"), /✓ Claude Code: the plugin in .* runs/);

const session = "33333333-3333-4333-8333-333333333333";
const prompt = "review this SQL migration for table locks";
const count = ({ sent }) => sent.split("- sql-review (skill").length - 1;
model.script = { [prompt]: [{ tool: "Skill", input: { skill: "sql-review" } }] };
assert.equal(count(await claude(["-p", prompt, "--session-id", session])), 1);

model.script = {};
const slash = async (line) => (await claude(["-p", line, "--resume", session])).sent;
for (const name of ['$(touch ran) "; touch ran; "', "'; touch ran; '", "x\n```\n!`touch ran`\n```!\ntouch ran"]) {
  await slash(`/cuelog:connect ${name}`);
  assert.ok(!existsSync(`${PROJECT}/ran`), `${name} stays text`);
}

// The plugin's commands must bring their own permission.
await run("sed", ["-i", 's/"Bash"/"Glob"/', `${HOME}/.claude/settings.json`]);
assert.match(await slash("/cuelog:why"), /sql-review: suggested, and picked by the model/);
assert.match(await slash("/cuelog:connect Sam's payments"), /THE PROFILE/);
const mistyped = await claude(["-p", "/cuelog:connect paymnts", "--resume", session]);
assert.match(mistyped.stdout, /the nearest is Sam's payments/);
assert.deepEqual(
  (await events("connection")).map((event) => [event.context, event.session]),
  [["Sam's payments", session]],
);
assert.deepEqual(await picks(), ["sql-review model tool"]);
assert.doesNotMatch(await cuelog("list"), /cuelog:/);
assert.match(await slash("/cuelog:grades"), /\b[A-F] +sql-review|sql-review +[A-F]\b/);

const installed = `${HOME}/.claude/plugins/cache/cuelog/cuelog`;
const { stdout: copy } = await run("find", [installed, "-maxdepth", "2", "-name", "cuelog.cjs"]);
assert.match(
  (await run("node", [copy.trim(), "route", prompt])).stdout,
  /sql-review .* suggested/,
  "the copy is whole",
);

await claude(["mcp", "add", "cuelog", "--", ...MCP]);
assert.match((await claude(["mcp", "list"])).stdout, /cuelog: .*Connected/);
model.script = { "ask the server": [{ tool: "mcp__cuelog__search", input: { query: "locks" } }] };
const served = await claude(["-p", "ask the server", "--allowedTools", "mcp__cuelog__search"]);
assert.match(served.sent, /"name":"sql-review"/);

await cuelog("init", "--yes");
model.script = { [prompt]: [{ tool: "Skill", input: { skill: "sql-review" } }] };
assert.equal(count(await claude(["-p", prompt])), 1, "with both, a prompt is answered once");
for (const [type, total] of Object.entries({ prompt: 3, injection: 3, pick: 2 })) {
  assert.equal((await events(type)).length, total, type);
}

model.script = {};
rmSync(`${PACKAGE}/dist`, { recursive: true });
assert.equal(count(await claude(["-p", prompt])), 1, "the plugin takes over from a broken hook");
rmSync(PACKAGE, { recursive: true });
assert.match((await claude(["-p", "are you still there"])).sent, /are you still there/);
