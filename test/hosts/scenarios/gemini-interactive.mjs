// At the terminal, Gemini runs a typed /skill as a tool call, which the hook must tell from the model's own.
import assert from "node:assert/strict";
import { converse, model } from "../rig/gemini.mjs";
import { assertNothingToImport, cuelog, markdown, picks, SQL_REVIEW } from "../rig/user.mjs";

markdown(".agents/skills/sql-review/SKILL.md", SQL_REVIEW, "Check locks.");
markdown(".agents/skills/changelog/SKILL.md", { name: "changelog", description: "Write release notes" }, "Steps.");
await cuelog("init", "--yes");

const prompt = "review this SQL migration for table locks";
model.script = { [prompt]: [{ tool: "activate_skill", input: { name: "sql-review" } }] };
await converse(["/changelog for May", prompt, "/changelog for June"]);

assert.match(JSON.stringify(model.requests), /- sql-review \(skill, loads with the activate_skill tool\)/);
assert.deepEqual(await picks(), ["changelog user slash", "sql-review model tool", "changelog user slash"]);
await assertNothingToImport();
