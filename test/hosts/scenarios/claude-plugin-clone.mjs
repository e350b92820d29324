// The plugin from git, which holds no bundles: a fresh clone, that clone once built, and the repository's URL.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { claude, model } from "../rig/claude.mjs";
import { cuelog, HOME, markdown, PACKAGE, picks, run, SQL_REVIEW } from "../rig/user.mjs";

markdown(".claude/skills/sql-review/SKILL.md", SQL_REVIEW, "Check locks.");
const prompt = "review this SQL migration for table locks";
const suggested = async () => (await claude(["-p", prompt])).sent.includes("- sql-review (skill");

const plugin = async (...args) => {
  const { status, stdout, stderr } = await claude(["plugin", ...args]);
  assert.equal(status, 0, stdout + stderr);
};

const [repository, clone] = [`${HOME}/cuelog.git`, `${HOME}/cuelog`];
cpSync("/home/product/cuelog.git", repository, { recursive: true });
await run("git", ["clone", repository, clone]);
await plugin("validate", clone);
await plugin("validate", `${clone}/plugin`);
await plugin("marketplace", "add", clone);
await plugin("install", "cuelog@cuelog");

const unbuilt = await claude(["-p", prompt, "--output-format", "stream-json", "--verbose"]);
assert.ok(unbuilt.sent.includes(prompt) && !unbuilt.sent.includes("is not built"), "the model is not told");
assert.match(unbuilt.stdout, /the plugin is not built.*npm install/, "the user is");
await assert.rejects(cuelog("doctor"), /is not built/);

// What `npm install` leaves there; the sandbox has no registry.
cpSync(`${PACKAGE}/plugin/dist`, `${clone}/plugin/dist`, { recursive: true });
assert.ok(await suggested(), "a built clone needs no second install");

await plugin("marketplace", "remove", "cuelog");
rmSync(clone, { recursive: true });
// Claude Code takes no file URL, so git is told that this one means the repository.
const url = `${model.url}/cuelog.git`;
await run("git", ["config", "--global", `url.file://${repository}.insteadOf`, url]);
await plugin("marketplace", "add", url);
await plugin("install", "cuelog@cuelog");
mkdirSync(`${HOME}/bin`);
symlinkSync(`${PACKAGE}/dist/cuelog.cjs`, `${HOME}/bin/cuelog`);
process.env.PATH += `:${HOME}/bin`;

model.script = { [prompt]: [{ tool: "Skill", input: { skill: "sql-review" } }] };
assert.ok(await suggested(), "from a URL, the plugin runs the installed package");
assert.deepEqual(await picks(), ["sql-review model tool"]);
assert.match(await cuelog("doctor"), /✓ Claude Code: the plugin in .*plugins\/cache.* runs/);

model.script = {};
rmSync(PACKAGE, { recursive: true });
assert.match((await claude(["-p", "are you still there"])).sent, /are you still there/);
await plugin("uninstall", "cuelog");
