// Parking shrinks what the model is sent by about what it promised, and a parked skill and agent still get used.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { claude, model } from "../rig/claude.mjs";
import { cuelog, HOME, markdown, picks, SQL_REVIEW, textsOf } from "../rig/user.mjs";

const AUDITOR = { name: "auditor", description: "Audits code for security vulnerabilities and leaked secrets" };
const spare = Array.from({ length: 20 }, (_, i) => `spare-${i}`);
for (const name of spare) {
  const description = `Maintains the ${name} subsystem`.padEnd(200, ", and its neighbours");
  markdown(`.claude/skills/${name}/SKILL.md`, { name, description }, "Nothing to do.");
}
markdown(".claude/skills/sql-review/SKILL.md", SQL_REVIEW, "SKILL-BODY: check the locks.");
markdown(".claude/agents/auditor.md", AUDITOR, "AGENT-BODY: look for secrets.");
const settings = () => readFileSync(`${HOME}/.claude/settings.json`, "utf8");
const original = settings();
await cuelog("init", "--yes");

/** All the text of a new session's first request. */
const opening = async () => {
  const { system, messages, tools } = (await claude(["-p", "hello"])).requests[0].body;
  return textsOf([system, messages, tools]).join("\n");
};
const listed = (text) => [SQL_REVIEW, AUDITOR].map(({ description }) => text.includes(description));

const before = await opening();
assert.deepEqual(listed(before), [true, true]);
const { saving } = JSON.parse(await cuelog("park", "sql-review", "auditor", ...spare, "--json"));
const after = await opening();
assert.deepEqual(listed(after), [false, false]);
const saved = before.length - after.length;
console.log(`parking promised ${saving} tokens, and the request lost ${saved} characters`);
assert.ok(Math.abs(saved / 4 / saving - 1) < 0.1);

const review = "review this SQL migration for table locks";
model.script = { [review]: [{ tool: "Skill", input: { skill: "sql-review" } }] };
assert.match((await claude(["-p", review])).sent, /- sql-review \(skill, loads with the Skill tool\).*SKILL-BODY/s);

// The model can follow only what it is told, so its command is taken from the suggestion.
const audit = "audit this code for security vulnerabilities and leaked secrets";
model.script = {};
const [, command] = (await claude(["-p", audit])).sent.match(/- auditor \([^`]*`([^`]+)`/);
model.script = { [audit]: [{ tool: "Bash", input: { command } }] };
assert.match((await claude(["-p", audit])).sent, /AGENT-BODY/);
assert.deepEqual(await picks(), ["sql-review model tool", "auditor model get"]);

await cuelog("uninstall", "--yes");
assert.equal(settings(), original);
assert.deepEqual(listed(await opening()), [true, true]);
