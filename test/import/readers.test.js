import { statSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { routingOf } from "../../src/adapters/import/drafts.ts";
import { memories } from "../../src/adapters/import/memories.ts";
import { stamp } from "../../src/adapters/log/event-log.ts";
import { latestTurns } from "../../src/adapters/transcripts/latest.ts";
import { openTranscript, turnsOf } from "../../src/adapters/transcripts/transcript.ts";
import { isEvent } from "../../src/events/event.ts";
import { newUser, seeded } from "../support/index.js";
import { CAPTURES, conversation, filesUnder, lines, recordsIn, TOUR } from "./transcripts.js";

const captured = filesUnder(CAPTURES)
  .filter((path) => path.endsWith(".jsonl"))
  .sort();
const turnsIn = (name) =>
  latestTurns(
    "claude-code",
    captured.find((path) => path.includes(name)),
  );

test("a selection comes from the terminal's attachment and from the panel's blocks alike", () => {
  const code = "export function total(items) {\n  return items.length;";
  const selected = {
    text: "explain this",
    selection: { file: "/home/dev/shop/src/cart.ts", start: 1, end: 2, text: code },
  };
  expect(turnsIn("ide/02acb09d").filter(({ selection }) => selection)).toMatchObject([selected]);
  expect(turnsIn("panel/5b764c6d")).toMatchObject([selected]);
  expect(turnsIn("panel/f7bde2b2")).toMatchObject([selected]);
});

test("a turn has its edits, each with the file as it was, and its last words", () => {
  expect(turnsIn(`${TOUR}.jsonl`)[0]).toMatchObject({
    answer: "done",
    edits: [{ removed: "items.length", added: "items.length + 0", original: expect.stringContaining("total") }],
  });
  const edits = [
    { old_string: "a", new_string: "$&b" },
    { old_string: "b", new_string: "c" },
  ];
  const chat = conversation("s").user("go").tool("MultiEdit", { file_path: "/m", edits }, { originalFile: "a" });
  const [turn] = latestTurns("claude-code", chat.tool("Write", { file_path: "/w", content: "new" }).save(newUser()));
  expect(turn.unfinished).toBe(true);
  expect(turn.edits).toEqual([
    { file: "/m", original: "a", removed: "a", added: "$&b" },
    { file: "/m", original: "$&b", removed: "b", added: "c" },
    { file: "/w", added: "new" },
  ]);
});

test("only the end is read, as far back as the last turn's start", () => {
  const user = newUser();
  const output = { stdout: "x".repeat(1 << 20) };
  const chat = conversation("s").user("early").tool("Bash", {}, output).tool("Bash", {}, output).answer("one");
  const path = chat.user("late").tool("Bash", {}, output).answer("two").save(user);
  expect(latestTurns("claude-code", path)).toMatchObject([{ text: "late", answer: "two" }]);
  expect(latestTurns("claude-code", user.path("missing.jsonl"))).toEqual([]);
});

test("the answer to a prompt that was too long to read is not the previous turn's", () => {
  const path = conversation("s")
    .user("first")
    .answer("one")
    .user("x".repeat(9 << 20))
    .answer("two")
    .save(newUser());
  expect(latestTurns("claude-code", path)).toMatchObject([{ text: "first", answer: "one" }]);
});

test("Codex's patches and Gemini's replacements are edits", () => {
  const user = newUser();
  const timestamp = new Date().toISOString();
  const event = (payload) => ({ timestamp, type: "event_msg", payload: { turn_id: "t", ...payload } });
  const changes = { "/p/a.ts": { type: "update", unified_diff: "@@ -1,2 +1,2 @@\n same\n-old\n+new\n" } };
  const codex = [
    { timestamp, type: "session_meta", payload: { id: "c", cwd: "/p" } },
    event({ type: "user_message", message: "go" }),
    event({ type: "item_completed", item: { type: "FileChange", status: "completed", changes } }),
    event({ type: "item_completed", item: { type: "FileChange", status: "failed", changes } }),
    event({ type: "task_complete", last_agent_message: "done" }),
  ];
  expect(latestTurns("codex", user.write("c.jsonl", lines(codex)))).toMatchObject([
    { id: "t", project: "/p", answer: "done", edits: [{ file: "/p/a.ts", removed: "same\nold", added: "same\nnew" }] },
  ]);

  const args = { file_path: "a.ts", old_string: "old", new_string: "new" };
  const gemini = [
    { sessionId: "g", projectHash: "h", startTime: timestamp },
    { id: "1", timestamp, type: "user", content: "go" },
    {
      id: "2",
      timestamp,
      type: "gemini",
      content: "",
      toolCalls: [{ id: "c", name: "replace", status: "success", args }],
    },
    { id: "3", timestamp, type: "gemini", content: "done" },
  ];
  user.write("p/.project_root", "/p");
  expect(latestTurns("gemini", user.write("p/chats/g.jsonl", lines(gemini)))).toMatchObject([
    { id: "g", project: "/p", answer: "done", edits: [{ file: "/p/a.ts", removed: "old", added: "new" }] },
  ]);
});

const placesIn = (value) =>
  typeof value === "object" && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

test("no damage to a captured transcript crashes a reader or makes an invalid event", () => {
  const user = newUser();
  const odd = fc.constantFrom(
    null,
    "",
    " ",
    "\0",
    "x".repeat(600),
    -1,
    1.5,
    [],
    [null],
    { toString: 1 },
    "+275760-09-13",
  );
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }))), {
    maxLength: 120,
    size: "max",
  });
  let events = 0;
  const survives = (capture, damage, cut) => {
    const records = recordsIn(capture);
    const places = placesIn(records);
    for (const [index, value] of damage) {
      const [holder, key] = places[index % places.length];
      holder[key] = value;
    }
    const text = lines(records);
    const path = user.write("fuzz.jsonl", text.slice(0, cut % text.length) + text.slice((cut % text.length) + 7));
    const transcript = openTranscript(path, statSync(path).size);
    for (const turn of transcript ? turnsOf(transcript) : []) {
      for (const draft of [...routingOf(turn, () => undefined).drafts, ...memories()(turn), ...memories(0)(turn)]) {
        expect(stamp(draft, 0)).toSatisfy(isEvent);
        events++;
      }
    }
  };
  fc.assert(fc.property(fc.constantFrom(...captured), changes, fc.nat(), survives), seeded(1500));
  expect(events).toBeGreaterThan(500);
});
