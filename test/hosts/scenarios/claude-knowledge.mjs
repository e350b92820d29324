// A near-tie is asked, the command in the question works from inside the session, and the profile outlives compaction.
import assert from "node:assert/strict";
import { claude, model } from "../rig/claude.mjs";
import { cuelog, events, markdown } from "../rig/user.mjs";

const description = "Refunds, chargebacks, payouts and the payment ledger";
for (const region of ["eu", "us"])
  markdown(`.cuelog/contexts/payments-${region}/CONTEXT.md`, { description }, `PROFILE OF ${region}`);
await cuelog("init", "--yes");

const session = "22222222-2222-4222-8222-222222222222";
const asked = await claude(["-p", "how do refunds and chargebacks reach the ledger?", "--session-id", session]);
const command = /- payments-us: .* \(if chosen: `(.*)`/.exec(asked.sent)?.[1];
assert.ok(command && asked.sent.includes("- payments-eu: "), "the question names both");

model.script = { "the second one": [{ tool: "Bash", input: { command, description: "Record the answer" } }] };
const answered = await claude(["-p", "the second one", "--resume", session]);
assert.match(answered.sent, /PROFILE OF us/);
const connections = (await events("connection")).map(({ context, by, session }) => ({ context, by, session }));
assert.deepEqual(connections, [{ context: "payments-us", by: "model", session }]);

model.script = {};
await claude(["-p", "/compact", "--resume", session]);
const later = await claude(["-p", "yes, do that", "--resume", session]);
assert.match(later.sent, /SessionStart[\s\S]*PROFILE OF us/);
assert.equal((await events("injection")).at(-1).outcome, "stay");
