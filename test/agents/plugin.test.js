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
  const prompt = (session_id, event = "UserPromptSubmit") => {
    const { command, args } = hooks[event][0].hooks[0];
    const filled = args.map((arg) => arg.replace(/\$\{CLAUDE_PLUGIN_ROOT}/, installPath));
    const input = payloadOf(user, event, { prompt: ASK, session_id });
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
  rmSync(installPath, { recursive: true });
  expect(findingsOf(user)[0]).toMatchObject({ level: "error", fix: "install the plugin again" });
});

test("a plugin from git runs the installed cuelog, and without one says so once a session", () => {
  const { user, prompt, installPath } = withPlugin();
  rmSync(`${installPath}/dist`, { recursive: true });
  expect(prompt("installed")).toContain("sql-review");
  expect(findingsOf(user)[0].level).toBe("ok");

  rmSync(user.path("bin/cuelog"));
  user.env.PATH = user.path("bin");
  expect(prompt("bare")).toBe("");
  expect(JSON.parse(prompt("bare", "SessionStart")).systemMessage).toContain("npm install");
  expect(findingsOf(user)[0]).toMatchObject({ level: "error", message: expect.stringContaining("is not built") });
});

test("uninstall says that the plugin still runs", () => {
  expect(withPlugin().user.run(["uninstall", "--yes"]).stdout).toContain("claude plugin uninstall cuelog");
  expect(newUser().json(["uninstall", "--yes"]).plugin).toBe(false);
});

test("connect takes its name from stdin, as the slash command sends it", () => {
  const user = newUser();
  user.markdown(".cuelog/contexts/Sam's $pay/CONTEXT.md", { description: "Refunds" }, "THE PROFILE");
  const connect = (input) => user.run(["connect", "--session", "s", "-"], { input });
  expect(connect("Sam's $pay\r\n").stdout).toContain("THE PROFILE");
  expect(connect("\n")).toMatchObject({ status: 2, stderr: expect.stringContaining("name a knowledge context") });
});
