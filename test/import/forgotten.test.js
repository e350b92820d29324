import { readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { pickKey, promptKey } from "../../src/events/keys.ts";
import { sessionDigest } from "../../src/events/upkeep.ts";
import { newUser } from "../support/index.js";
import { conversation, FORK, filesUnder, install, lines, PROJECTS, story, TOUR } from "./transcripts.js";

const append = (user, ...events) => user.json(["append"], { input: lines(events) });
const everything = (user) =>
  filesUnder(user.data)
    .map((path) => readFileSync(path, "latin1"))
    .join("\n");

test.each([[[]], [[`../${PROJECTS}/${FORK}.jsonl`]]])("a forgotten session stays out, even of its fork %j", (path) => {
  const user = newUser();
  install(user, "claude-code/tour");
  append(user, { type: "forget", erasedSession: sessionDigest(TOUR) });
  user.json(["import", ...path]);
  expect(story(user)).toEqual(["> forked"]);
  expect(user.events().filter(({ session }) => session === TOUR)).toEqual([]);
});

test("an erased prompt takes its whole turn with it, in a renamed copy too", () => {
  const user = newUser();
  const chat = conversation("s").user("zanzibar plan").skill("lint").answer("about zanzibar").user("next");
  chat.save(user);
  append(user, { type: "erased", key: promptKey("s-p0", "zanzibar plan") });
  expect(user.json(["import"]).skipped.forgotten).toBe(1);
  user.write(
    `${PROJECTS}/f.jsonl`,
    lines(chat.records.map((record) => ({ ...record, sessionId: "f", promptId: "f" }))),
  );
  user.json(["import"]);
  expect(story(user)).toEqual(["> next"]);
  expect(everything(user)).not.toContain("zanzibar");
});

test("turns before a forgotten date stay out", () => {
  const user = newUser();
  conversation("s", { start: Date.parse("2026-03-01T00:00:00Z") })
    .user("old")
    .answer("ok")
    .user("new")
    .save(user);
  append(user, { type: "forget", before: "2026-03-01T00:00:02Z" });
  user.json(["import"]);
  expect(story(user)).toEqual(["> new"]);
});

test("what compaction dropped does not come back", () => {
  const user = newUser();
  conversation("s").user("old").skill("lint", "call").answer("ok").user("new").save(user);
  append(user, { type: "checkpoint", keys: [promptKey("s-p0", "old"), pickKey("call")] });
  user.json(["import"]);
  expect(story(user)).toEqual(["> new"]);
});

test("report 23: a token in a prompt, a selection, an argument or an answer reaches no file", () => {
  const user = newUser();
  const token = `ghp_${"a1B2".repeat(9)}`;
  const selection = { type: "selected_lines_in_ide", filename: "/a.ts", lineStart: 1, content: `const t = "${token}"` };
  conversation("s").user(`use ${token}`).attach(selection).answer(`used ${token}`).slash("ship", token).save(user);
  user.json(["import"]);
  expect(story(user)).toEqual(["> use [redacted]", "ship user slash"]);
  expect(everything(user)).not.toContain("a1B2a1B2");
});

test("a log that was deleted is filled again, whatever the cache remembers", () => {
  const user = newUser();
  conversation("s").user("hello").save(user);
  user.json(["import"]);
  rmSync(user.path(".cuelog/log"), { recursive: true });
  user.json(["import"]);
  expect(story(user)).toEqual(["> hello"]);
});
