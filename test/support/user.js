import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/**
 * A user with a new, empty home and an environment that inherits nothing, running the product built in `dist`.
 * Relative paths are inside that home. The caller removes `user.root` afterwards.
 */
export function makeUser(dist, { homeName = "home", env: extra = {} } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cuelog-")));
  const home = join(root, homeName);
  const project = join(home, "shop");
  mkdirSync(join(project, ".git"), { recursive: true });
  const env = { HOME: home, PATH: "/usr/bin:/bin", ...extra };
  let calls = 0;

  const run = (args, { input = "", cwd = project, env: more } = {}) => {
    const options = { input, cwd, env: { ...env, ...more }, encoding: "utf8", maxBuffer: 2 ** 28 };
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(dist, "cuelog.cjs"), ...args], options);
    return { status, stdout, stderr };
  };

  const user = {
    root,
    home,
    project,
    dist,
    env,
    data: join(home, ".cuelog"),
    path: (path) => resolve(home, path),
    read: (path) => readFileSync(user.path(path), "utf8"),
    write(path, content) {
      mkdirSync(dirname(user.path(path)), { recursive: true });
      writeFileSync(user.path(path), content.constructor === Object ? JSON.stringify(content, null, 2) : content);
      return user.path(path);
    },
    markdown(path, fields, body = "") {
      const lines = Object.entries(fields).map(([key, value]) => `${key}: ${value}\n`);
      return user.write(path, `---\n${lines.join("")}---\n${body}\n`);
    },
    skill: (name, description, body, fields) =>
      user.markdown(`.claude/skills/${name}/SKILL.md`, { name, description, ...fields }, body),
    agent: (name, description, body) => user.markdown(`.claude/agents/${name}.md`, { name, description }, body),
    /** Sets the clock of every later call. */
    at(time) {
      env.CUELOG_NOW = new Date(time).toISOString();
    },

    run,
    /** Runs a command with `--json`, which must succeed. */
    json(args, options) {
      const { status, stdout, stderr } = user.run([...args, "--json"], options);
      if (status !== 0) throw new Error(`cuelog ${args.join(" ")} exited ${status}: ${stderr}${stdout}`);
      return JSON.parse(stdout);
    },
    rawHook: (input, { args = [], ...options } = {}) => user.run(["hook", ...args], { input, ...options }),
    /** Sends a Claude Code payload to the hook, and returns the text that the model would get. */
    hook(name, fields, { session = "s1", cwd = project } = {}) {
      const payload = { session_id: session, cwd, hook_event_name: name, ...fields };
      const { status, stdout, stderr } = user.rawHook(JSON.stringify(payload), { cwd });
      if (status !== 0 || stderr) throw new Error(`the hook exited ${status}: ${stderr}`);
      return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
    },
    start: (source = "startup", options) => user.hook("SessionStart", { source }, options),
    prompt: (prompt, options) => user.hook("UserPromptSubmit", { prompt, prompt_id: `p${++calls}` }, options),
    pick: (skill, options) =>
      user.hook("PostToolUse", { tool_name: "Skill", tool_input: { skill }, tool_use_id: `t${++calls}` }, options),
    stop: (options) => user.hook("Stop", { last_assistant_message: "done" }, options),

    /** The log as it is on disk. */
    events(type) {
      const folder = join(user.data, "log");
      const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".ndjson")) : [];
      const lines = files.sort().flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n"));
      const events = lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
      return type ? events.filter((event) => event.type === type) : events;
    },
  };
  return user;
}
