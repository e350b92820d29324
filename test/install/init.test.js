import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, lstatSync, mkdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { ASKS, installCatalog } from "../support/catalog.js";
import { newUser } from "../support/index.js";

const SETTINGS = ".claude/settings.json";
const FOREIGN = {
  model: "x",
  hooks: { SessionStart: [{ hooks: [{ type: "command", command: "other-tool start" }] }] },
  unknown: [1],
};
const handlerOf = (user) => JSON.parse(user.read(SETTINGS)).hooks.UserPromptSubmit[0].hooks[0];

function runInstalled(user, prompt) {
  const { command, args } = handlerOf(user);
  const input = JSON.stringify({ session_id: "s", cwd: user.project, hook_event_name: "UserPromptSubmit", prompt });
  return spawnSync(command, args, { input, env: { HOME: user.home, PATH: "" }, encoding: "utf8" });
}

test("the installed command works without a PATH, from a home with a space and a quote, in the host's shape", () => {
  const user = installCatalog(newUser({ homeName: "Sam O'Example" }));
  cpSync(user.dist, user.path("my $tools/dist"), { recursive: true });
  const script = user.path("my $tools/dist/cuelog.cjs");
  expect(spawnSync(process.execPath, [script, "init", "--yes"], { env: user.env, cwd: user.project }).status).toBe(0);
  expect(JSON.parse(runInstalled(user, ASKS.sql).stdout)).toEqual({
    hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext: expect.stringContaining("sql-review") },
  });
  expect(user.run(["doctor"]).status).toBe(0);

  // Only exit 2 blocks a prompt.
  rmSync(user.path("my $tools"), { recursive: true });
  expect(runInstalled(user, ASKS.sql)).toMatchObject({ status: 1, stdout: "" });
  expect(user.run(["doctor"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`names ${script}, which no longer exists`),
  });
  user.json(["init", "--yes"]);
  expect(user.run(["doctor"]).status).toBe(0);
  expect(JSON.parse(user.read(SETTINGS)).hooks.UserPromptSubmit).toHaveLength(1);
});

test("doctor names a Node that has been removed", () => {
  const user = newUser();
  user.json(["init", "--yes"]);
  user.write(SETTINGS, user.read(SETTINGS).replaceAll(process.execPath, "/versions/v18/bin/node"));
  expect(user.run(["doctor"]).stdout).toMatch(/\/versions\/v18\/bin\/node, which no longer exists\n +fix: cuelog init/);
});

test.each([
  ["pretty", JSON.stringify(FOREIGN, null, 2)],
  ["on one line", JSON.stringify(FOREIGN)],
  ["from Windows", `\ufeff${JSON.stringify(FOREIGN, null, "\t").replaceAll("\n", "\r\n")}\r\n`],
])("only our entries change, a second run changes nothing, and uninstall restores the text: %s", (_, original) => {
  const user = newUser();
  chmodSync(user.write(SETTINGS, original), 0o640);
  const [{ backup }] = user.json(["init", "--yes"]).hosts;
  const installed = user.read(SETTINGS);
  expect(user.read(backup)).toBe(original);
  expect(JSON.parse(installed.trim())).toMatchObject({
    ...FOREIGN,
    hooks: { SessionStart: [FOREIGN.hooks.SessionStart[0], {}] },
  });
  expect(statSync(user.path(SETTINGS)).mode & 0o777).toBe(0o640);

  expect(user.json(["init"]).hosts).toMatchObject([{ changed: false, backup: null }]);
  expect(user.read(SETTINGS)).toBe(installed);
  user.json(["uninstall", "--yes"]);
  expect(user.read(SETTINGS)).toBe(original);
});

test("uninstall keeps what the user added later, even inside our group", () => {
  const user = newUser();
  user.json(["init", "--yes"]);
  const settings = JSON.parse(user.read(SETTINGS));
  const mine = { type: "command", command: "notify-me" };
  settings.hooks.Stop[0].hooks.push(mine);
  user.write(SETTINGS, settings);
  expect(user.run(["uninstall", "--yes"]).stdout).toContain(`remain in ${user.data}`);
  expect(JSON.parse(user.read(SETTINGS))).toEqual({ hooks: { Stop: [{ hooks: [mine] }] } });
});

test("a linked settings file stays a link", () => {
  const user = newUser();
  mkdirSync(user.path(".claude"));
  symlinkSync(user.write("dotfiles/settings.json", FOREIGN), user.path(SETTINGS));
  user.json(["init", "--yes"]);
  expect(lstatSync(user.path(SETTINGS)).isSymbolicLink()).toBe(true);
  expect(user.read("dotfiles/settings.json")).toContain("cuelog.cjs");
});

test.each([
  ['{\n"a": 1,\n}', "is not valid JSON (line 3"],
  ["[]", "does not hold a JSON object"],
  ['{"hooks": []}', '"hooks" is not an object'],
  ['{"hooks": {"Stop": {}}}', '"hooks.Stop" is not a list'],
])("invalid settings are refused and left untouched: %s", (text, cause) => {
  const user = newUser();
  user.write(SETTINGS, text);
  expect(user.run(["init", "--yes"])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(user.read(SETTINGS)).toBe(text);
});

test("the change is shown first, and made only with consent", () => {
  const user = newUser();
  expect(user.run(["init", "--dry-run"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\+ +"UserPromptSubmit"/),
  });
  for (const input of ["", "n\n"]) expect(user.run(["init"], { input }).status).toBe(1);
  expect([existsSync(user.path(".claude")), existsSync(user.data)]).toEqual([false, false]);
  expect(user.run(["init"], { input: "y\n" }).status).toBe(0);
  expect(handlerOf(user).args).toContain("hook");
});
