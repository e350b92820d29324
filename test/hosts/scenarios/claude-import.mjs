// Import finds what the real client did before `init`, and repeats nothing that the hooks logged after it.
import assert from "node:assert/strict";
import { claude, model } from "../rig/claude.mjs";
import { cuelog, events, markdown } from "../rig/user.mjs";

markdown(".claude/skills/sql-review/SKILL.md", { description: "Review SQL migrations" }, "Check locks.");
const session = "11111111-1111-4111-8111-111111111111";
const use = [{ tool: "Skill", input: { skill: "sql-review" } }];

model.script = { "look at the migration": use };
await claude(["-p", "look at the migration", "--session-id", session]);
model.script = {};
await claude(["-p", "/sql-review 002.sql", "--resume", session]);
await claude(["-p", "in a fork", "--resume", session, "--fork-session"]);

await cuelog("init", "--yes");
model.script = { "with the hooks on": use };
await claude(["-p", "with the hooks on"]);

await cuelog("import");
const told = async (type, field) => (await events(type)).map((event) => [event[field], event.imported ?? false]);
assert.deepEqual(await told("prompt", "text"), [
  ["with the hooks on", false],
  ["look at the migration", true],
  ["in a fork", true],
]);
assert.deepEqual(await told("pick", "via"), [
  ["tool", false],
  ["tool", true],
  ["slash", true],
]);
assert.ok((await events("listing")).at(-1).described.includes("sql-review"));
assert.equal(JSON.parse(await cuelog("import", "--json")).added, 0);
