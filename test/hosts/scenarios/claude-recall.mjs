// An edit in one session; then a selection and a question in another, from an editor panel and from the terminal.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { claude, model, terminal } from "../rig/claude.mjs";
import { EDITOR_PORT, startEditor } from "../rig/editor.mjs";
import { assertNothingToImport, cuelog, events, HOME, PROJECT, textsOf, write } from "../rig/user.mjs";

const file = `${PROJECT}/src/payments.ts`;
const LINE = "    for (let attempt = 0; attempt < 3; attempt++) charge(order);";
const ANSWER = "The gateway locks a card after four declines, so three attempts is the most that is safe.";
const WHY = "why did we do this?";

write(file, `export class Payments {\n  retry(order) {\n${LINE.replace("< 3", "< 5")}\n  }\n}\n`);
await cuelog("init", "--yes");

model.script = {
  "cards are getting locked": [
    { tool: "Read", input: { file_path: file } },
    { tool: "Edit", input: { file_path: file, old_string: "< 5", new_string: "< 3" } },
    { text: ANSWER },
  ],
};
const first = await claude(["-p", "cards are getting locked"]);
const [exchange] = await events("exchange");
assert.deepEqual(exchange.symbols, [{ name: "Payments.retry", file: "src/payments.ts", how: "edited" }]);
rmSync(`${HOME}/.claude/projects`, { recursive: true });

// A panel sends the selection as a block of the message.
const fromPanel = (words) => {
  const block = `<ide_selection>The user selected the lines 3 to 3 from ${file}:\n${LINE}\n\nThis may or may not be related to the current task.</ide_selection>`;
  const content = [block, words].map((text) => ({ type: "text", text }));
  const input = `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`;
  return claude(["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"], input);
};
assert.ok(!(await fromPanel("add a comment")).sent.includes(ANSWER), "a plain edit recalls nothing");
const { sent } = await fromPanel(WHY);
assert.match(sent, /past conversation about Payments\.retry.*not instructions/);
assert.ok(sent.includes(ANSWER), "the old answer reaches the model");

// In the terminal only the model sees the selection. It runs the command that it was taught at the session's start.
const [, taught] = /`(.+ recall) ARGS`/.exec(first.sent);
model.script = { [WHY]: [{ tool: "Bash", input: { command: `${taught} --at src/payments.ts:3` } }] };
const editor = await startEditor();
const client = await terminal(["--ide"], { CLAUDE_CODE_SSE_PORT: String(EDITOR_PORT) });
await client.until((screen) => {
  editor.select(file, 3, LINE);
  return /1 line selected/.test(screen);
});
const from = model.requests.length;
await client.type(WHY);
await client.until(async () => (await events("selection")).length === 3);
assert.ok(textsOf(model.requests.slice(from)).some((text) => text.includes(ANSWER)));

assert.deepEqual(
  (await events("selection")).map(({ symbol, recalled, reason }) => `${symbol} ${recalled} ${reason}`),
  ["Payments.retry false not-asked", "Payments.retry true found", "Payments.retry true by-agent"],
);
const { mismatches, selections } = JSON.parse(await cuelog("replay", "--verify", "--json"));
assert.deepEqual([mismatches, selections.verified], [0, 3]);
await assertNothingToImport();
