import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";

export const SQL = "Review SQL migrations for table locks and unsafe schema changes";
export const ASK = "review this SQL migration for table locks";

export const SETTINGS = { codex: ".codex/hooks.json", gemini: ".gemini/settings.json" };
export const PROMPT_EVENT = { codex: "UserPromptSubmit", gemini: "BeforeAgent" };

export const skillIn = (user, folder, fields = {}) =>
  user.markdown(`${folder}/SKILL.md`, { name: folder.split("/").at(-1), description: SQL, ...fields }, "Check locks.");

export const link = (user, target, path) => {
  mkdirSync(dirname(user.path(path)), { recursive: true });
  symlinkSync(user.path(target), user.path(path));
};

/** Puts `cuelog` and `node` on the user's PATH. */
export const onPath = (user) => {
  link(user, join(user.dist, "cuelog.cjs"), "bin/cuelog");
  link(user, process.execPath, "bin/node");
  user.env.PATH = `${user.path("bin")}:${user.env.PATH}`;
};

export const payloadOf = (user, event, fields) =>
  JSON.stringify({ session_id: "s1", cwd: user.project, hook_event_name: event, ...fields });

/** Sends a payload as a host, and returns the text that its model would get. */
export const send = (user, host, event, fields) => {
  const { status, stdout, stderr } = user.rawHook(payloadOf(user, event, fields), { args: ["--host", host] });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
};

/** Plays what a real client sent, moved to this user's home, to a hook that is not told the host. */
export const playCapture = (user, host) => {
  const lines = readFileSync(`fixtures/payloads/${host}/tour.ndjson`, "utf8").trim().split("\n");
  for (const line of lines) user.rawHook(line.replaceAll("/home/dev", user.home));
};

/** Runs the line that `init` installed, in a shell as the host does. */
export const runInstalled = (user, host, shell = "bash") => {
  const { command } = JSON.parse(user.read(SETTINGS[host])).hooks[PROMPT_EVENT[host]].at(-1).hooks[0];
  const input = payloadOf(user, PROMPT_EVENT[host], { prompt: ASK, session_id: String(user.events().length) });
  const { status, stdout, stderr } = spawnSync(shell, ["-c", command], { input, env: user.env, encoding: "utf8" });
  return { status, stdout, stderr };
};

export const picksOf = (user) => user.events("pick").map(({ context, by, via }) => `${context} ${by} ${via}`);

export const offered = (user, host, options) => user.json(["list", "--host", host], options).map(({ name }) => name);

export const findingsOf = (user) => JSON.parse(user.run(["doctor", "--json"]).stdout).findings;

export const hasProgram = (name) => spawnSync(name, ["--version"], { env: { PATH: "/usr/bin:/bin" } }).status === 0;
