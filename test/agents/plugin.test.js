import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { claudeCodeInstaller } from "../../src/adapters/install/claude-code.ts";
import { newUser } from "../support/index.js";
import { ASK, findingsOf, offered, onPath, payloadOf, SQL } from "./support.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { hooks } = read("plugin/hooks/hooks.json");

/** A user with the plugin in the host's cache, where no node_modules is in reach. */
const withPlugin = () => {
  const user = newUser();
  const installPath = user.path(".claude/plugins/cache/cuelog/cuelog/1");
  cpSync("plugin", installPath, { recursive: true });
  cpSync(user.dist, `${installPath}/dist`, { recursive: true });
  user.write(".claude/plugins/installed_plugins.json", { plugins: { "cuelog@cuelog": [{ installPath }] } });
  user.write(".claude/settings.json", { enabledPlugins: { "cuelog@cuelog": true } });
  user.skill("sql-review", SQL);
  onPath(user);
  const prompt = (session_id) => {
    const { command, args } = hooks.UserPromptSubmit[0].hooks[0];
    const filled = args.map((arg) => arg.replace(/\$\{CLAUDE_PLUGIN_ROOT}/, installPath));
    const input = payloadOf(user, "UserPromptSubmit", { prompt: ASK, session_id });
    return spawnSync(command, filled, { input, env: user.env, encoding: "utf8" }).stdout;
  };
  return { user, prompt, installPath };
};

test("the plugin has the package's version, and hooks what init does", () => {
  expect(read("plugin/.claude-plugin/plugin.json").version).toBe(read("package.json").version);
  const events = Object.entries(hooks).map(([event, [{ matcher = "" }]]) => [event, matcher]);
  expect(Object.fromEntries(events)).toEqual(claudeCodeInstaller.events);
});

test("the plugin answers alone, stands back for a working hook, and takes over from a broken one", () => {
  const { user, prompt } = withPlugin();
  expect(prompt("alone")).toContain("sql-review");
  user.json(["init", "--yes"]);
  expect(prompt("both")).toBe("");
  user.write(".claude/settings.json", user.read(".claude/settings.json").replaceAll("/cuelog.cjs", "/gone/cuelog.cjs"));
  expect(prompt("broken")).toContain("sql-review");
  expect(user.events("prompt").map(({ session }) => session)).toEqual(["alone", "broken"]);
});

test("doctor recognises the plugin, whose commands are not contexts", () => {
  const { user, installPath } = withPlugin();
  expect(findingsOf(user)[0]).toMatchObject({ level: "ok", message: `the plugin in ${installPath} runs` });
  expect(offered(user, "claude-code")).toEqual(["sql-review"]);
  rmSync(`${installPath}/dist`, { recursive: true });
  expect(findingsOf(user)[0]).toMatchObject({ level: "error", fix: "install the plugin again" });
});
