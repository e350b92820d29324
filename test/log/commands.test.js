import { spawn } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { ASKS, fixture, installCatalog } from "../support/catalog.js";
import { newUser } from "../support/index.js";

const logged = (user, ...flags) =>
  user
    .run(["log", "--json", ...flags])
    .stdout.split("\n")
    .flatMap((line) => (line ? JSON.parse(line) : []));

test("append takes all of a batch or none, names the bad line, and can be repeated", () => {
  const user = newUser();
  const good = '{"type":"pick","id":"mine","context":"x","by":"user","at":"2026-03-01 10:00+01:00"}';
  expect(user.run(["append"], { input: `${good}\n{"type":"pick","context":"x","by":"robot"}` })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("line 2"),
  });
  expect(user.events()).toEqual([]);
  for (const added of [1, 0]) expect(user.json(["append"], { input: `\ufeff${good}\r\n\r\n` }).added).toBe(added);
  expect(user.events()).toEqual([
    { v: 1, id: "mine", at: "2026-03-01T09:00:00.000Z", type: "pick", context: "x", by: "user" },
  ]);
});

test("log filters by type, session and time", () => {
  const user = installCatalog(newUser());
  user.at("2026-03-01T09:00Z");
  user.prompt(ASKS.sql, { session: "a" });
  user.at("2026-03-03T09:00Z");
  user.prompt(ASKS.docker, { session: "b" });
  const texts = (...flags) => logged(user, "--type", "prompt", ...flags).map(({ text }) => text);
  expect([
    texts("--session", "a"),
    texts("--since", "1d"),
    texts("--since", "2026/3/2"),
    texts("--as-of", "2026-03-02"),
  ]).toEqual([[ASKS.sql], [ASKS.docker], [ASKS.docker], [ASKS.sql]]);
  expect(user.run(["log", "--since", "1d"]).stdout).toMatch(
    /^2026-03-03 09:00:00 +\w+ +b +injection +suggest docker-slim \(match\)$/m,
  );
  for (const flags of [["--since", "03/04/2026"], ["--type", "promt"], ["--nope"]])
    expect(user.run(["log", ...flags]).status).toBe(2);
});

test("log --follow prints what arrives", async () => {
  const user = newUser();
  user.json(["append"], { input: '{"type":"prompt","text":"first"}' });
  const child = spawn(process.execPath, [join(user.dist, "cuelog.cjs"), "log", "--follow"], { env: user.env });
  const next = () => new Promise((done) => child.stdout.once("data", (text) => done(String(text))));
  try {
    expect(await next()).toContain("first");
    user.json(["append"], { input: '{"type":"prompt","text":"second"}' });
    expect(await next()).toMatch(/^.* second\n$/);
  } finally {
    child.kill();
  }
});

test("a torn line swallows nothing, and doctor names it by file and line", () => {
  const user = newUser();
  user.at("2026-03-01T09:00Z");
  user.json(["append"], { input: '{"type":"prompt","text":"first"}' });
  appendFileSync(user.path(".cuelog/log/2026-03-01.ndjson"), '{"v":1,"id":"to');
  user.json(["append"], { input: '{"type":"prompt","text":"second"}' });
  expect(logged(user).map(({ text }) => text)).toEqual(["first", "second"]);
  expect(user.run(["doctor"]).stdout).toContain("2026-03-01.ndjson:2 is not JSON");
});

test("every file is private", () => {
  const user = newUser();
  user.skill("sql-review", "Review SQL migrations");
  user.prompt(ASKS.sql);
  user.json(["config", "set", "mode", "ask"]);
  user.rawHook("");
  const paths = ["", ...readdirSync(user.data, { recursive: true })].map((name) => join(user.data, name));
  expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

test("a log of format 1 opens whole, and fits the published JSON Schema", () => {
  const user = newUser();
  cpSync(fixture("logs/format-1"), user.path(".cuelog/log"), { recursive: true });
  const events = user.events();
  expect(logged(user)).toEqual(events);
  expect(user.json(["replay", "--verify"])).toMatchObject({ events: events.length, mismatches: 0 });

  const schema = user.json(["schema"]);
  expect(JSON.parse(readFileSync(fixture("../docs/event.schema.json"), "utf8"))).toEqual(schema);
  const fits = new Ajv({ strict: false }).compile(schema);
  expect(events.filter((event) => !fits(event))).toEqual([]);
  expect(fits({ ...events.find(({ type }) => type === "pick"), by: "robot" })).toBe(false);
});

test("config reads a file as people save it, and refuses with the nearest valid key or value", () => {
  const user = newUser();
  user.write(".cuelog/config.json", '\ufeff{\r\n"Mode": "ASK",\r\n"gate.confidence": "0.7"\r\n}\r\n');
  user.json(["config", "set", "suggest.max", "2"]);
  expect(user.json(["config", "get"])).toMatchObject({ mode: "ask", "gate.confidence": 0.7, "suggest.max": 2 });
  expect(user.run(["config", "set", "gate.confidense", "1"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nearest is gate.confidence"),
  });
  expect(user.run(["config", "set", "gate.confidence", "7"]).stderr).toContain("nearest valid value is 1");
  user.json(["config", "unset", "mode"]);
  expect(user.json(["config", "get", "mode"])).toBe("auto");
});
