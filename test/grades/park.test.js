import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY } from "../../src/events/time.ts";
import { ASKS, installCatalog } from "../support/catalog.js";
import { newUser } from "../support/index.js";

const PARKED_AGENT = ".claude/agents-parked-by-cuelog/test-writer.md";
const SETTINGS = ".claude/settings.json";

/** Every name, mode, link and byte below a folder. */
const treeOf = (user, folder = ".claude") =>
  Object.fromEntries(
    fs.readdirSync(user.path(folder), { recursive: true }).map((name) => {
      const path = join(user.path(folder), name);
      const stats = fs.lstatSync(path);
      const content = stats.isSymbolicLink()
        ? fs.readlinkSync(path)
        : stats.isFile() && fs.readFileSync(path, "latin1");
      return [name, [stats.mode, content]];
    }),
  );
const overrides = (user) => JSON.parse(user.read(SETTINGS)).skillOverrides;
const refused = (why) => ({ status: 1, stderr: expect.stringMatching(why) });

test("a parked skill and agent cost less, are still suggested and loadable, and are events", () => {
  const user = installCatalog(newUser());
  const cost = () => user.json(["grades"]).reduce((sum, { tokens }) => sum + tokens, 0);
  const before = cost();
  const { saving } = user.json(["park", "sql-review", "test-writer"]);
  expect(saving).toBeGreaterThan(30);
  expect(cost()).toBe(before - saving);
  expect(overrides(user)).toEqual({ "sql-review": "name-only" });
  expect(fs.existsSync(user.path(PARKED_AGENT))).toBe(true);

  expect(user.prompt(ASKS.sql)).toContain("- sql-review (skill, loads with the Skill tool): Review SQL");
  expect(user.prompt("write unit tests for the edge cases")).toMatch(/- test-writer .* get test-writer/);
  expect(user.run(["get", "test-writer"]).stdout).toContain("edge cases");
  expect(user.json(["park", "sql-review"]).changed).toBe(false);
  user.json(["unpark", "SQL-Review"]);
  expect(user.events("park").map(({ context, how, undo }) => [context, how, undo])).toEqual([
    ["sql-review", "switch", undefined],
    ["test-writer", "move", undefined],
    ["sql-review", "switch", true],
  ]);
  expect(user.json(["replay", "--verify"])).toMatchObject({ verified: 2, mismatches: 0 });
});

test.each([
  ["no settings", undefined],
  ["an empty file", ""],
  ["a BOM, CRLF and tabs", '\ufeff{\r\n\t"model":"opus",   "env": {"A":"1"}\r\n}'],
  ["overrides of the user's own", '{"skillOverrides":{"sql-review":"on","latex-tables":"off"}}\n'],
])("unpark restores every byte with %s, even after the loss of the data folder", (_, settings) => {
  const user = installCatalog(newUser());
  if (settings !== undefined) user.write(SETTINGS, settings);
  user.markdown(".claude/agents/team/deep.md", { name: "nested", description: "Lives in a folder" });
  const before = treeOf(user);
  user.json(["park", "sql-review", "nested"]);
  user.json(["park", "db:seed", "test-writer"]);
  fs.rmSync(user.data, { recursive: true });
  user.json(["unpark", "sql-review"]);
  expect(user.json(["unpark", "--all"])).toHaveLength(3);
  expect(treeOf(user)).toEqual(before);
});

test.each([
  [
    ["init", "--yes"],
    ["park", "sql-review", "test-writer"],
  ],
  [
    ["park", "sql-review", "test-writer"],
    ["init", "--yes"],
  ],
])("uninstall restores every byte after %j and %j", (first, second) => {
  const user = installCatalog(newUser());
  user.write(SETTINGS, '{ "model":"opus" }');
  const kept = () => Object.entries(treeOf(user)).filter(([name]) => !name.startsWith("settings.json."));
  const before = kept();
  user.json(first);
  user.json(second);
  expect(user.json(["uninstall", "--dry-run"]).unparked).toEqual([]);
  expect(user.json(["uninstall", "--yes"]).unparked).toHaveLength(2);
  expect(kept()).toEqual(before);
});

test("what the user changed meanwhile stays, and a file in the way is never overwritten", () => {
  const user = installCatalog(newUser());
  user.json(["park", "sql-review", "k8s-debug", "test-writer"]);
  user.write(SETTINGS, { model: "opus", skillOverrides: { ...overrides(user), "k8s-debug": "off" } });
  const mine = user.read(user.agent("test-writer", "A newer writer of tests"));
  expect(user.run(["unpark", "--all"])).toMatchObject(refused(/test-writer stays parked: .* is in the way/));
  expect(JSON.parse(user.read(SETTINGS))).toEqual({ model: "opus", skillOverrides: { "k8s-debug": "off" } });
  expect(user.read(".claude/agents/test-writer.md")).toBe(mine);
  expect(fs.existsSync(user.path(PARKED_AGENT))).toBe(true);
});

test("killed at any rename of a park or an unpark, the next unpark restores everything", () => {
  const user = installCatalog(newUser());
  user.write(SETTINGS, '{"model":"opus"}');
  const killer = user.write(
    "kill.cjs",
    `const fs = require("node:fs"), { renameSync } = fs;
    let left = Number(process.env.KILL_AT);
    const step = (path) => path.includes(".claude") && left-- === 0 && process.kill(process.pid, "SIGKILL");
    fs.renameSync = (from, to) => void (step(to), renameSync(from, to), step(to));`,
  );
  const killed = (args, at) =>
    user.run(args, { env: { NODE_OPTIONS: `--require ${killer}`, KILL_AT: at } }).status === null;
  // A kill may leave a draft or a backup beside the settings.
  const kept = () => Object.entries(treeOf(user)).filter(([name]) => !name.startsWith("settings.json."));
  const before = kept();
  const park = ["park", "sql-review", "test-writer", "security-auditor"];
  for (const args of [park, ["unpark", "--all"]]) {
    let at = 0;
    for (let wasKilled = true; wasKilled; at++) {
      if (args !== park) user.json(park);
      wasKilled = killed(args, String(at));
      user.json(["unpark", "--all"]);
      expect(kept()).toEqual(before);
    }
    expect(at).toBeGreaterThan(6);
  }
}, 300_000);

test("a project's file, a tracked one and a plugin's part are never moved, and it says so", () => {
  const user = installCatalog(newUser());
  user.markdown("shop/.claude/agents/local.md", { name: "local", description: "Knows this project" });
  user.markdown("acme/skills/lint/SKILL.md", { name: "lint", description: "Lints the code" });
  user.write(".claude/plugins/installed_plugins.json", {
    version: 2,
    plugins: { "acme@market": [{ scope: "user", installPath: user.path("acme") }] },
  });
  user.write(SETTINGS, { enabledPlugins: { "acme@market": true } });
  for (const args of [
    ["init", "-q"],
    ["add", "test-writer.md"],
  ])
    execFileSync("git", args, { cwd: user.path(".claude/agents"), env: user.env });
  const before = treeOf(user, ".claude");
  expect(user.run(["park", "local"])).toMatchObject(refused(/a project's file is never moved/));
  expect(user.run(["park", "test-writer"])).toMatchObject(refused(/git tracks/));
  expect(user.run(["park", "acme:lint"])).toMatchObject(refused(/plugin/));
  expect(user.run(["park", "payments"])).toMatchObject(refused(/costs nothing/));
  expect(treeOf(user, ".claude")).toEqual(before);
  expect(user.events("park")).toEqual([]);
  expect(user.json(["park", "security-auditor"]).changed).toBe(true);
});

test("a project's skill is switched, unless the project's settings overrule that; broken settings are left alone", () => {
  const user = installCatalog(newUser());
  user.markdown("shop/.claude/skills/local/SKILL.md", { description: "Knows this project" });
  user.write("shop/.claude/settings.json", { skillOverrides: { "sql-review": "on" } });
  expect(user.run(["park", "local", "sql-review"])).toMatchObject(refused(/sql-review .*override the switch/));
  expect(overrides(user)).toEqual({ local: "name-only" });
  user.write(SETTINGS, "{ broken");
  expect(user.run(["park", "k8s-debug"])).toMatchObject(refused(/settings\.json/));
  expect(user.read(SETTINGS)).toBe("{ broken");
});

test.each([
  ["codex", ".codex/skills/group"],
  ["gemini", ".gemini/skills"],
])("in %s a skill moves with its whole folder, unless another host links to it", (host, folder) => {
  const user = newUser();
  const flag = ["--host", host];
  for (const name of ["certs", "shared"])
    user.markdown(`${folder}/${name}/SKILL.md`, { name, description: `Rotate expired TLS ${name}` });
  fs.chmodSync(user.write(`${folder}/certs/scripts/run.sh`, "true"), 0o750);
  fs.mkdirSync(user.path(`${folder}/certs/empty`));
  fs.mkdirSync(user.path(".claude/skills"), { recursive: true });
  fs.symlinkSync(user.path(`${folder}/shared`), user.path(".claude/skills/shared"));
  const before = treeOf(user, `.${host}`);
  expect(user.run(["park", "certs", "shared", ...flag])).toMatchObject(refused(/shared .*a move would break/));
  expect(fs.existsSync(user.path(`${folder}/certs`))).toBe(false);
  expect(user.json(["route", "rotate the expired TLS certs", ...flag]).suggested[0]).toBe("certs");
  expect(user.json(["grades", "certs", ...flag])).toMatchObject([{ parked: true, tokens: 0 }]);
  user.json(["uninstall", "--yes"]);
  expect(treeOf(user, `.${host}`)).toEqual(before);
});

test.each([
  [
    "codex",
    ".codex/agents/a.toml",
    'name = "auditor"\ndescription = "Audits leaked secrets"\ndeveloper_instructions = "Look."',
  ],
  ["gemini", ".gemini/agents/a.md", "---\nname: auditor\ndescription: Audits leaked secrets\n---\nLook."],
])("in %s a parked agent is suggested with its file", (host, path, text) => {
  const user = newUser();
  user.write(path, text);
  const before = treeOf(user, `.${host}`);
  user.json(["park", "auditor", "--host", host]);
  const hook_event_name = host === "codex" ? "UserPromptSubmit" : "BeforeAgent";
  const payload = { hook_event_name, session_id: "s", cwd: user.project, prompt: "audit this for leaked secrets" };
  const { stdout } = user.rawHook(JSON.stringify(payload), { args: ["--host", host] });
  expect(stdout).toContain(user.path(path.replace("agents", "agents-parked-by-cuelog")));
  user.json(["unpark", "auditor", "--host", host]);
  expect(treeOf(user, `.${host}`)).toEqual(before);
});

test("--unused previews the lot with its saving, and parks it only on a yes", () => {
  const user = installCatalog(newUser());
  user.start();
  expect(user.run(["park", "--unused"])).toMatchObject({ status: 0, stderr: expect.stringContaining("Left out: 16") });
  user.at(Date.now() + 20 * DAY);
  user.pick("sql-review");
  const before = treeOf(user);
  const { saving, contexts } = user.json(["park", "--unused", "--dry-run"]);
  expect(contexts.map(({ name }) => name)).not.toContain("sql-review");
  expect(user.run(["park", "--unused"]).stdout).toContain(`Would park 12 contexts, saving about ${saving} tokens`);
  expect(treeOf(user)).toEqual(before);
  expect(user.run(["park", "--unused"], { input: "y\n" }).stdout).toContain("Parked 12 contexts");
  expect(user.run(["park", "--unused"]).stdout).toBe("No listed context is unused.\n");
  for (const args of [["park"], ["park", "sql-review", "--unused"], ["unpark"]]) expect(user.run(args).status).toBe(2);
});
