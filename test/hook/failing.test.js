import { spawn } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ASKS, installCatalog } from "../support/catalog.js";
import { filesUnder } from "../support/files.js";
import { newUser } from "../support/index.js";

const QUIET = { status: 0, stdout: "", stderr: "" };
const payload = (user) =>
  JSON.stringify({ session_id: "s", cwd: user.project, hook_event_name: "UserPromptSubmit", prompt: ASKS.sql });
const failures = (user) =>
  JSON.parse(user.run(["doctor", "--json"]).stdout).findings.filter(({ message }) => message.startsWith("failed"));

test.each([
  ["", "is empty"],
  ['{"session_id":"s","prompt":"my password is hunter22', "not valid JSON"],
  ["null", "does not fit"],
  ['{"session_id":"s","hook_event_name":"UserPromptSubmit","prompt":7}', "does not fit"],
  ["[".repeat(200_000), "nested more than"],
  [`"${"x".repeat(33 << 20)}"`, "larger than 32 MB"],
])("bad input %#: the hook is quiet, and doctor has the cause", (input, cause) => {
  const user = newUser();
  expect(user.rawHook(input)).toEqual(QUIET);
  expect(failures(user)).toMatchObject([{ message: expect.stringContaining(cause) }]);
  expect(user.read(".cuelog/hook-failures.ndjson")).not.toContain("hunter22");
});

test("an unknown flag, and a bad clock", () => {
  const user = installCatalog(newUser());
  expect(user.rawHook(payload(user), { args: ["--nope"] })).toEqual(QUIET);
  expect(user.rawHook(payload(user), { env: { CUELOG_NOW: "soon" } })).toEqual(QUIET);
});

test.each([
  ["half a payload", (text) => text.slice(0, 20), false],
  ["a whole payload", (text) => text, true],
])("a pipe that is never closed, after %s", async (_, part, answers) => {
  const user = installCatalog(newUser());
  user.start();
  const child = spawn(process.execPath, [join(user.dist, "cuelog.cjs"), "hook"], { env: user.env });
  let stdout = "";
  child.stdout.on("data", (text) => (stdout += text));
  child.stdin.write(part(payload(user)));
  expect(await new Promise((done) => child.on("close", done))).toBe(0);
  expect(stdout.includes("sql-review")).toBe(answers);
});

test("broken settings: the prompt is still logged, with a degraded silence", () => {
  const user = installCatalog(newUser());
  user.write(".cuelog/config.json", '{"gate": {"confidense": 1}}');
  expect(user.rawHook(payload(user))).toEqual(QUIET);
  expect(user.json(["why"])).toMatchObject({ prompt: ASKS.sql, outcome: "silent", reason: "degraded" });
  expect(user.run(["doctor"]).stdout).toContain("the nearest is gate.confidence");
});

test("a data folder that cannot be written, and a full disk", () => {
  const user = installCatalog(newUser());
  expect(user.rawHook(payload(user), { env: { CUELOG_HOME: join(user.write("a-file", "x"), "data") } })).toEqual(QUIET);
  user.at("2026-03-01T09:00Z");
  mkdirSync(user.path(".cuelog/log"));
  symlinkSync("/dev/full", user.path(".cuelog/log/2026-03-01.ndjson"));
  expect(user.rawHook(payload(user))).toEqual(QUIET);
  expect(failures(user)[0].message).toContain("could not append");
});

test.each([
  ["deleted", (path) => rmSync(path)],
  ["truncated", (path) => truncateSync(path, 100)],
  ["garbled", (path) => writeFileSync(path, Buffer.alloc(300, 0x5a), { flag: "r+" })],
])("a cache that is %s changes no answer", (_, damage) => {
  const user = installCatalog(newUser());
  const before = user.prompt(ASKS.sql, { session: "a" });
  for (const path of filesUnder(user.path(".cuelog/cache"))) damage(path);
  user.start("startup", { session: "b" });
  expect(user.prompt(ASKS.sql, { session: "b" })).toBe(before);
  expect(user.json(["replay", "--verify"])).toMatchObject({ verified: 2, mismatches: 0 });
});
