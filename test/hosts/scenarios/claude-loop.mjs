// After `init`, a suggestion reaches the model, and each kind of pick reaches the log once.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { claude, model } from "../rig/claude.mjs";
import { cuelog, events, markdown, PACKAGE } from "../rig/user.mjs";

markdown(
  ".claude/skills/sql-review/SKILL.md",
  { description: "Review SQL migrations for table locks and unsafe schema changes" },
  "Check locks.",
);
markdown(
  "shop/.claude/agents/test-writer.md",
  { name: "test-writer", description: "Writes unit tests" },
  "You write tests.",
);
await cuelog("init", "--yes");
await cuelog("doctor");

const session = "11111111-1111-4111-8111-111111111111";
const prompt = "review this SQL migration for table locks";
model.script = {
  [prompt]: [
    { tool: "Skill", input: { skill: "sql-review" } },
    {
      tool: "Agent",
      input: { subagent_type: "test-writer", description: "Tests", prompt: "go", run_in_background: false },
    },
  ],
};
const first = await claude(["-p", prompt, "--session-id", session]);
assert.match(first.sent, /cuelog: .*\n- sql-review \(skill, loads with the Skill tool\): Review SQL migrations/);

model.script = {};
await claude(["-p", "/sql-review 002.sql", "--resume", session]);
assert.deepEqual(
  (await events("pick")).map(({ context, by, via }) => `${context} ${by} ${via}`),
  ["sql-review model tool", "test-writer model tool", "sql-review user slash"],
);
assert.match(await cuelog("why"), /sql-review: suggested, and picked by the model/);

const count = (text) => text.split("- sql-review (skill").length - 1;
assert.equal(count((await claude(["-p", prompt, "--resume", session])).sent), 1, "a resumed session is not told twice");
await claude(["-p", "/compact", "--resume", session]);
await claude(["-p", prompt, "--resume", session]);
assert.deepEqual(
  (await events("injection")).map(({ reason }) => reason),
  ["match", "already-shown", "match"],
);

rmSync(PACKAGE, { recursive: true });
assert.match(
  (await claude(["-p", "are you still there"])).sent,
  /are you still there/,
  "a missing package blocks nothing",
);
