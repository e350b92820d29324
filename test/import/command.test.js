import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { conversation, filesUnder, lines, PROJECTS, story } from "./transcripts.js";

const chat = () => conversation("s").user("one").skill("lint").answer("ok").user("two");
const STORY = ["> one", "lint model tool", "> two"];

test("unknown, torn and huge lines are counted and passed over", () => {
  const user = newUser();
  const [first, ...rest] = chat().records;
  const noise = `{"type":"from-the-future"}\nnull\n{"type":"us\n${lines([{ type: "user", image: "x".repeat(20 << 20) }])}`;
  user.write(`${PROJECTS}/s.jsonl`, lines([first]) + noise + lines(rest));
  expect(user.run(["import"]).stdout).toContain("Passed over 2 unknown records, 1 torn line, 1 line over 8 MB.");
  expect(story(user)).toEqual(STORY);
});

test("a byte-order mark, CRLF, blank lines and no last newline change nothing", () => {
  const user = newUser();
  user.write(`${PROJECTS}/S.JSONL`, `\ufeff${lines(chat().records).trim().replaceAll("\n", "\r\n\r\n")}`);
  expect(user.json(["import"]).skipped).toMatchObject({ unknown: 0, torn: 0 });
  expect(story(user)).toEqual(STORY);
});

test("CLAUDE_CONFIG_DIR is honoured, and links that loop or dangle do no harm", () => {
  const user = newUser();
  user.write("moved/projects/shop/s.jsonl", lines(chat().records));
  symlinkSync("..", user.path("moved/projects/shop/loop"));
  symlinkSync("nowhere", user.path("moved/projects/gone.jsonl"));
  expect(user.json(["import"]).added).toBe(0);
  user.json(["import"], { env: { CLAUDE_CONFIG_DIR: user.path("moved") } });
  expect(story(user)).toEqual(STORY);
});

test("a missing path and a file that is no transcript are errors that say so", () => {
  const user = newUser();
  expect(user.run(["import", "nope"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no file or folder"),
  });
  const utf16 = user.write("wide.jsonl", Buffer.from(lines(chat().records), "utf16le"));
  expect(user.run(["import", utf16])).toMatchObject({ status: 1, stderr: expect.stringContaining("UTF-8") });
  expect(user.run(["import"])).toMatchObject({ status: 0, stdout: expect.stringContaining("No transcripts") });
  expect(user.events()).toEqual([]);
});

test("the bookmarks are private, hold no text, and may be damaged", () => {
  const user = newUser();
  conversation("s").user("xylophone").save(user);
  user.json(["import"]);
  const path = filesUnder(user.data).find((file) => file.endsWith("import.json"));
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readFileSync(path, "utf8")).not.toMatch(/xylophone|shop/);
  truncateSync(path, 9);
  expect(user.json(["import"])).toMatchObject({ added: 0, unchanged: 0 });
});

const withManyTurns = () => {
  const user = newUser();
  for (let session = 0; session < 20; session++) {
    const long = conversation(`s${session}`, { start: Date.now() - 86_400_000 + session * 1000 });
    for (let turn = 0; turn < 100; turn++) long.user(`task ${session} ${turn}`).skill("lint").answer("ok");
    long.save(user);
  }
  return user;
};
const start = (user) =>
  spawn(process.execPath, [join(user.dist, "cuelog.cjs"), "import"], {
    env: user.env,
    cwd: user.project,
    stdio: "ignore",
  });
const keysOf = (user) =>
  user
    .run(["log", "--json"])
    .stdout.trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).key ?? []);

test("a kill, a torn append and two runs at once all end in the same events", async () => {
  const user = withManyTurns();
  const log = user.path(".cuelog/log");
  await Promise.all([once(start(user), "exit"), once(start(user), "exit")]);
  const keys = keysOf(user);
  expect(user.events("prompt")).toHaveLength(2000);
  expect(new Set(keys).size).toBe(keys.length);

  rmSync(user.data, { recursive: true });
  const child = start(user);
  const exit = once(child, "exit");
  const segment = () => join(log, readdirSync(log)[0] ?? "none");
  while (!existsSync(log) || !statSync(segment(), { throwIfNoEntry: false })?.size) await setTimeout(1);
  child.kill("SIGKILL");
  await exit;
  truncateSync(segment(), Math.floor(statSync(segment()).size * 0.7));
  user.json(["import"]);
  expect(keysOf(user)).toEqual(keys);
});

test("init names the command, and with --import runs it", () => {
  const user = newUser();
  expect(user.run(["init", "--yes"]).stderr).not.toContain("cuelog import");
  chat().save(user);
  expect(user.run(["init", "--yes"]).stderr).toContain("cuelog import");
  user.run(["init", "--import", "--dry-run"]);
  expect(story(user)).toEqual([]);
  expect(user.json(["init", "--yes", "--import"]).imported.types).toMatchObject({ prompt: 2, pick: 1 });
});
