import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { newUser } from "../support/index.js";
import { findingsOf, hasProgram, PROMPT_EVENT, runInstalled, SETTINGS, skillIn } from "./support.js";

const SILENT = { status: 0, stdout: "", stderr: "" };

/** Installs from a copy of the package, and returns that copy's folder. */
const initFromCopy = (user, host, folder = "old $HOME's/dist") => {
  cpSync(user.dist, user.path(folder), { recursive: true });
  const args = [join(user.path(folder), "cuelog.cjs"), "init", "--host", host, "--yes"];
  execFileSync(process.execPath, args, { env: user.env, cwd: user.project });
  return user.path(folder);
};

const faultsOf = (user) => findingsOf(user).filter(({ level }) => level === "error" || level === "warning");

test("bare init finds the hosts that are there, and a dry run writes nothing", () => {
  const user = newUser();
  for (const folder of [".codex", ".gemini"]) mkdirSync(user.path(folder));
  expect(user.json(["init", "--dry-run"]).hosts.map(({ host }) => host)).toEqual(["codex", "gemini"]);
  expect([".codex", ".gemini"].flatMap((folder) => readdirSync(user.path(folder)))).toEqual([]);
  expect(user.run(["init", "--yes"]).stdout).toContain("Codex runs no hook until you approve it");
  expect(JSON.parse(user.read(SETTINGS.gemini)).hooks.BeforeAgent[0].hooks[0].timeout).toBe(10_000);
  expect(user.json(["init", "--yes"]).hosts.map(({ changed }) => changed)).toEqual([false, false]);
});

describe.each(["codex", "gemini"])("%s", (host) => {
  test.each(["bash", "zsh", "fish"].filter(hasProgram))("the line runs in %s, whatever the paths hold", (shell) => {
    const user = newUser({ homeName: `Sam O'Example "$HOME" (2)` });
    skillIn(user, ".agents/skills/sql-review");
    initFromCopy(user, host);
    expect(runInstalled(user, host, shell).stdout).toContain("sql-review");
    expect(user.read(SETTINGS[host])).not.toMatch(/\$\w/);
  });

  test("an upgrade leaves the settings alone, and doctor names the stale path until then", () => {
    const user = newUser();
    skillIn(user, ".agents/skills/sql-review");
    const old = initFromCopy(user, host);
    const settings = user.read(SETTINGS[host]);
    rmSync(old, { recursive: true });
    expect(faultsOf(user)[0].message).toBe(`the hook names ${old}/cuelog.cjs, which no longer exists`);
    expect(user.json(["init", "--host", host, "--yes"]).hosts).toMatchObject([{ changed: true, backup: null }]);
    expect(user.read(SETTINGS[host])).toBe(settings);
    rmSync(user.data, { recursive: true });
    expect(runInstalled(user, host).stdout).toContain("sql-review");
  });

  test("no prompt is blocked when the package, Node or the script is gone", () => {
    const user = newUser();
    const script = `.${host}/cuelog-hook`;
    rmSync(initFromCopy(user, host), { recursive: true });
    expect(runInstalled(user, host)).toEqual(SILENT);
    user.write(script, user.read(script).replace(process.execPath, "/gone/node"));
    expect(runInstalled(user, host)).toEqual(SILENT);
    expect(faultsOf(user)[0].message).toContain("/gone/node, which no longer exists");
    rmSync(user.path(script));
    expect(runInstalled(user, host)).toEqual(SILENT);
    expect(faultsOf(user)[0].message).toContain(`${user.path(script)}, which no longer exists`);
  });
});

// https://github.com/mksglu/context-mode/issues/1058
test.each([
  ["claude-code", ".claude/settings.json", "UserPromptSubmit"],
  ["codex", SETTINGS.codex, PROMPT_EVENT.codex],
  ["gemini", SETTINGS.gemini, PROMPT_EVENT.gemini],
])("uninstall from %s leaves nothing of ours, keeps a later edit, and says where the log is", (host, path, event) => {
  const user = newUser();
  user.json(["init", "--host", host, "--yes"]);
  const settings = JSON.parse(user.read(path));
  const mine = { hooks: [{ type: "command", command: "notify-send hello" }] };
  settings.hooks[event].push(mine);
  user.write(path, settings);

  const { stdout } = user.run(["uninstall", "--yes"]);
  expect(JSON.parse(user.read(path))).toEqual({ hooks: { [event]: [mine] } });
  expect(existsSync(user.path(join(path, "../cuelog-hook")))).toBe(false);
  expect(stdout).toContain(`remain in ${user.data}. To erase them: rm -r ${user.data}`);
});

test("doctor tells whether Codex's hooks are approved", () => {
  const user = newUser();
  user.json(["init", "--host", "codex", "--yes"]);
  const verdict = (config) => {
    user.write(".codex/config.toml", config);
    return faultsOf(user).map(({ level, message }) => `${level}: ${message}`);
  };
  const state = (line) =>
    ["session_start", "user_prompt_submit", "post_tool_use", "subagent_start", "stop"]
      .map((event) => `[hooks.state."${user.path(SETTINGS.codex)}:${event}:0:0"]\n${line}\n`)
      .join("");
  expect(verdict("")).toEqual([expect.stringMatching(/^error: the hook is not approved.*UserPromptSubmit/)]);
  expect(verdict(state('trusted_hash = "sha256:0"'))).toEqual([expect.stringMatching(/^warning: .*changed since/)]);
  expect(verdict(state("enabled = false"))).toEqual([expect.stringMatching(/^error: the hook is switched off/)]);
  expect(verdict("[features]\nhooks = false")).toEqual(["error: hooks are switched off"]);
  expect(verdict("[features")[0]).toMatch(/^error: .*config.toml cannot be read/);
});

test("Gemini's settings keep their comments, and doctor sees hooks that are switched off", () => {
  const user = newUser();
  const before = '{\r\n  // mine\r\n  "hooksConfig": { "disabled": ["cuelog"] }\r\n}\r\n';
  user.write(SETTINGS.gemini, before);
  user.json(["init", "--yes"]);
  expect(faultsOf(user)).toMatchObject([{ level: "error", message: "hooksConfig.disabled names cuelog" }]);
  user.json(["uninstall", "--yes"]);
  expect(user.read(SETTINGS.gemini)).toBe(before);
});
