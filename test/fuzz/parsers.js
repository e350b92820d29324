// The parsers that we wrote, each with the pieces of text that it reacts to. `npm test` shuffles the pieces to look
// for crashes; `npm run stress` repeats them to look for time that grows faster than the input.
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withShelf } from "../../src/adapters/cache/open.ts";
import { writeShelf } from "../../src/adapters/cache/shelf.ts";
import { readDocument } from "../../src/adapters/catalog/document.ts";
import { replaceFile } from "../../src/adapters/files.ts";
import { splitEditorBlocks } from "../../src/adapters/hosts/claude-prompt.ts";
import { HOSTS } from "../../src/adapters/hosts/index.ts";
import { routingOf } from "../../src/adapters/import/drafts.ts";
import { memories } from "../../src/adapters/import/memories.ts";
import { stamp } from "../../src/adapters/log/event-log.ts";
import { eventsIn, newestFirst } from "../../src/adapters/log/read.ts";
import { listSegments } from "../../src/adapters/log/segments.ts";
import { openTranscript, turnsOf } from "../../src/adapters/transcripts/transcript.ts";
import { isEvent } from "../../src/events/event.ts";
import { redact } from "../../src/events/redact.ts";
import { MAX_REQUEST, requestOf } from "../../src/events/request.ts";
import { DEFAULTS } from "../../src/events/settings.ts";
import { evaluate } from "../../src/ranking/evaluate.ts";
import { conversation, lines } from "../import/transcripts.js";

const AT = "2026-03-01T09:00:00.000Z";
/** `§` becomes a different number each time, so that a repeated piece makes new keys and ids. */
export const numbered = (text, count = 0) => text.replaceAll("§", () => count++);

const COMMON = [..." \n\t\r\0\"'\\:-_./=,a1Aé漢😀§", "\r\n", "\ufeff", "\ud83d", "\u2028", "word ", "__proto__"];
const JSON_PIECES = [..."[]{}", "null", '{"a":', '"k§":1,', "1e999"];
const PROMPT_PIECES = [
  ...["ide_selection", "ide_opened_file"].flatMap((tag) => [`<${tag}>The user `, `</${tag}>`]),
  ...["task-notification", "hook_context", "command-name", "command-args"].flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  "<ide_selection>The user selected the lines 1 to 2 from /a.ts:\n",
  "This may or may not be related to the current task.",
  "<command-message>",
  "<pasted_content id=1>",
  "</pasted_content",
  "# Context from my IDE setup:",
  "## My request for Codex:",
  "12:00:00 ERROR §\n",
  "  at run (a.js:§)\n",
  "$name§",
];
const CODE_PIECES = [..."(){}<>`#*", "class A§ ", "function f§", "impl<", " for ", "const a = ", "=>", "```", "\n  "];

const log = (text, folder) => {
  const event = (id) => JSON.stringify({ v: 1, id, at: AT, type: "mute", context: "x" });
  writeFileSync(join(folder, "2026-03-01.ndjson"), `${event("first")}\n${text}\n${event("last")}\n`);
  const forwards = [...eventsIn(listSegments(folder))].map(({ id }) => id);
  const backwards = [...newestFirst(listSegments(folder))].map(({ event }) => event.id);
  assert.deepEqual([forwards[0], forwards.at(-1)], ["first", "last"]);
  assert.deepEqual(backwards.reverse(), forwards);
};

const frontMatter = (text) => {
  const { head, body } = readDocument(`---\n${text}\n---\nThe end.`);
  const { description, aliases, examples, flaws } = head;
  const entry = { name: "a", kind: "skill", path: "", origin: "", access: "tool", description, aliases, examples };
  assert(isEvent(stamp({ type: "context", version: "v", entry: { ...entry, flaws, body } }, 0)));
  assert(description.length <= 2000 && body.length <= 64_000);
};

const prompt = (text) => {
  assert(splitEditorBlocks(text).text.length <= text.length);
  assert(requestOf(text).text.length <= MAX_REQUEST);
  const common = { session_id: "s", session: "s", event: "prompt", prompt: text };
  for (const hook_event_name of ["UserPromptSubmit", "BeforeAgent"]) {
    for (const host of HOSTS) host.read({ ...common, hook_event_name }, {});
  }
};

const shellLine = (command) => {
  const payload = { session_id: "s", hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command } };
  for (const { file } of HOSTS.find(({ name }) => name === "codex").read(payload, {})) assert.match(file, /\.md$/i);
};

const TOKEN = `ghp_${"A1b".repeat(12)}`;
const redaction = (text) => assert(!redact(`${text} ${TOKEN} ${text}`).includes(TOKEN.slice(4)));

const transcript = (content, folder) => {
  const path = join(folder, "session.jsonl");
  writeFileSync(path, content);
  const remember = memories(0);
  for (const turn of turnsOf(openTranscript(path, statSync(path).size))) {
    for (const draft of [...routingOf(turn, () => undefined).drafts, ...remember(turn)])
      assert(isEvent(stamp(draft, 0)), `an invalid ${draft.type} event`);
  }
};

const chat = () => conversation("s", { start: Date.parse(AT), cwd: "/nowhere" }).user("hello");
const edit = (old_string, new_string) => ({ file_path: "/nowhere/a.ts", old_string, new_string });

/** The text in every place where a record holds one. */
const transcriptText = (text, folder) => {
  const { records } = chat()
    .attach({ type: "skill_listing", isInitial: true, content: text })
    .user(text)
    .attach({ type: "selected_lines_in_ide", filename: `${text}.ts`, lineStart: 1, content: text })
    .skill(text)
    .tool("Edit", edit(text.slice(text.length / 2), text), { originalFile: text })
    .answer(text);
  transcript(lines(records), folder);
};

const recordsOf = (act) => lines(act(chat()).records.slice(1)).replace(/"(uuid|promptId)":"/g, "$&§");
const codex = (type, payload) => lines([{ timestamp: AT, type, payload }]);
const gemini = (message) => lines([{ id: "m§", timestamp: AT, ...message }]);

const index = (text, folder) => {
  const path = join(folder, "index");
  const entries = new Map(text.match(/.{1,60}/gs)?.map((key, place) => [key, String(place)]));
  replaceFile(path, (fd) => writeShelf(fd, entries));
  withShelf(path, (shelf) => {
    for (const [key, value] of entries) assert.equal(shelf.get(key).toString(), value);
    assert.equal(shelf.get("longer than any key"), undefined);
  });
};

const ranking = (text) => {
  const catalog = [{ name: "a", description: text.slice(0, 2000), body: text }, { name: text.slice(0, 512) || "b" }];
  assert(Number.isFinite(evaluate(catalog, [{ prompt: text }], { settings: DEFAULTS })[0].confidence));
};

const parser = (name, run, pieces) => ({ name, run, pieces, all: [...pieces, ...COMMON] });
const recordParser = (name, head, pieces) =>
  parser(name, (text, folder) => transcript(head + text, folder), [...pieces, ...JSON_PIECES]);

export const PARSERS = [
  parser("log reader", log, [
    ...JSON_PIECES,
    `{"v":1,"id":"e§","at":"${AT}","type":"pick","context":"x","by":"user"}\n`,
    `{"v":1,"id":"e§","at":"${AT}","type":"prompt","session":"s","text":`,
    '{"v":2,"type":"later"}\n',
  ]),
  parser("front matter", frontMatter, [
    ...["name", "description", "aliases", "examples", "paths", "k§", "<<"].map((key) => `\n${key}: `),
    ...["---", "\n---", "- ", "? ", "&a ", "*a ", "!!binary ", "|\n", ">-\n", "\n  ", " #", "\\n", ..."[]{}"],
  ]),
  parser("IDE blocks and prompts", prompt, PROMPT_PIECES),
  parser("shell lines", shellLine, ["cat ", "sh -c ", "cd ", "sed -", "a/SKILL.md ", ...";|&()<>~"]),
  parser("redaction", redaction, [
    ...["-----BEGIN PRIVATE KEY-----", "-----END ", "Proc-Type: 4", "A".repeat(16), "\\n", "ghp_", "sk-", "SG.", "eyJ"],
    ...["AKIA", "://", "@", "hooks.slack.com/services/", "Authorization: ", "bearer ", "curl ", " -u ", "password"],
    ...["token=", "--", "secret is ", "_key", "(", "$"],
  ]),
  parser("transcript texts", transcriptText, [...PROMPT_PIECES, ...CODE_PIECES, "\n- skill§", " (", ": "]),
  recordParser("Claude Code transcripts", lines(chat().records), [
    recordsOf((one) => one.user("and now §")),
    recordsOf((one) => one.slash("review")),
    recordsOf((one) => one.skill("skill§")),
    recordsOf((one) => one.tool("Edit", edit("a", "function f§() {}"), { originalFile: "a" })),
    recordsOf((one) => one.attach({ type: "queued_command", prompt: "also" })),
    recordsOf((one) => one.answer("Done with `f§`.")),
  ]),
  recordParser("Codex transcripts", codex("session_meta", { id: "s", cwd: "/nowhere" }), [
    codex("turn_context", { turn_id: "t§" }),
    codex("event_msg", { type: "user_message", message: "go §" }),
    codex("event_msg", { type: "task_complete", last_agent_message: "done" }),
    codex("event_msg", { type: "patch_apply_end", success: true, changes: { "/§.py": { unified_diff: "@@\n+a" } } }),
    codex("response_item", { role: "user", content: "<skill><name>skill§</name>" }),
  ]),
  recordParser("Gemini transcripts", lines([{ sessionId: "s", startTime: AT, projectHash: "h" }]), [
    gemini({ type: "user", content: "go §" }),
    gemini({ type: "user", content: "/skill§" }),
    gemini({ type: "gemini", content: "done" }),
    gemini({ type: "gemini", toolCalls: [{ status: "success", name: "activate_skill", args: { name: "skill§" } }] }),
  ]),
  parser("index file", index, ["term/", "card/§"]),
  parser("words and ranking", ranking, [...CODE_PIECES, "aB", "the ", " skill", "not for ", "w§ ", "\n# ", "http://"]),
];
