// Installs cuelog from a fresh clone's tarball and from a git URL, each into a prefix of its own, deletes the source,
// and uses what is left as a new user. npm needs its registry; cuelog runs in a temporary home.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeUser } from "../support/user.js";
import { commitCheckout } from "./repository.mjs";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const ASK = "review this SQL migration for table locks";

const exec = (command, args, options) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe", ...options });

// `npm run` describes this checkout in the environment, and a user's shell does not.
const shell = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package_|lifecycle_|config_local_prefix)/.test(name)),
);
const npm = (cwd, ...args) => exec("npm", [...args, "--no-audit", "--no-fund"], { cwd, env: shell, timeout: 600_000 });

/** The README's commands. */
const WAYS = {
  tarball(source, repository, prefix) {
    const clone = join(source, "cuelog");
    exec("git", ["clone", repository, clone]);
    npm(clone, "pack");
    npm(clone, "install", "-g", `./cuelog-${version}.tgz`, "--prefix", prefix);
  },
  "git URL"(source, repository, prefix) {
    npm(source, "install", "-g", "--install-links", `git+${pathToFileURL(repository)}`, "--prefix", prefix);
  },
};

const SOURCES = {
  "cart.ts": "export function total() {}",
  "cart.py": "def total(): pass",
  "cart.go": "package cart; func total() {}",
  "cart.rs": "fn total() {}",
  "Cart.java": "class total {}",
};

const CHECKS = {
  "the command is on the PATH": ({ cuelog }) => assert.ok(cuelog("--version").includes(version)),

  "init installs a hook that answers, and why explains it"({ user, cuelog }) {
    cuelog("init", "--yes");
    cuelog("doctor");
    const { command, args } = JSON.parse(user.read(".claude/settings.json")).hooks.UserPromptSubmit[0].hooks[0];
    const input = JSON.stringify({
      session_id: "s",
      cwd: user.project,
      hook_event_name: "UserPromptSubmit",
      prompt: ASK,
    });
    assert.match(exec(command, args, { input, env: { HOME: user.home } }), /sql-review/);
    assert.match(cuelog("why"), /Suggested sql-review/);
  },

  "the native parsers load"({ user }) {
    for (const [file, text] of Object.entries(SOURCES)) {
      const path = user.write(join(user.project, file), text);
      user.prompt(
        `<ide_selection>The user selected the lines 1 to 1 from ${path}:\n${text}\n\nThis may or may not be related to the current task.</ide_selection>\nwhy is this here?`,
      );
      assert.deepEqual(user.events("selection").at(-1).within, ["total"], file);
    }
  },

  "the report is written with its charts"({ user, cuelog }) {
    cuelog("report", "--out", user.path("report.html"));
    assert.match(user.read("report.html"), /Chart/);
  },

  "the MCP server starts"({ user }) {
    const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`;
    assert.equal(JSON.parse(user.run(["mcp"], { input }).stdout).result.serverInfo.version, version);
  },

  "the plugin is there, with its own bundle"({ user, folder }) {
    const [{ source }] = JSON.parse(readFileSync(join(folder, ".claude-plugin/marketplace.json"), "utf8")).plugins;
    const args = [join(folder, source, "cuelog.cjs"), "route", ASK];
    assert.match(exec(process.execPath, args, { env: { HOME: user.home }, cwd: user.project }), /Suggested sql-review/);
  },

  "it uninstalls"({ user, cuelog, prefix }) {
    cuelog("uninstall", "--yes");
    assert.doesNotMatch(user.read(".claude/settings.json"), /cuelog/);
    npm(user.root, "uninstall", "-g", "cuelog", "--prefix", prefix);
    assert.ok(!existsSync(join(prefix, "bin/cuelog")));
  },
};

const counts = { passed: 0, failed: 0 };
const passes = (name, check) => {
  try {
    check();
    console.log(`ok  ${name}`);
    counts.passed++;
    return true;
  } catch (error) {
    console.log(`FAILED  ${name}\n${error.message}\n${error.stdout ?? ""}`);
    counts.failed++;
    return false;
  }
};

for (const [way, install] of Object.entries(WAYS)) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "cuelog-package-")));
  const [source, prefix] = [join(scratch, "source"), join(scratch, "prefix")];
  const folder = join(prefix, "lib/node_modules/cuelog");
  const PATH = [join(prefix, "bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter);
  const user = makeUser(join(folder, "dist"), { env: { PATH } });
  const cuelog = (...args) => exec("cuelog", args, { env: user.env, cwd: user.project });
  user.skill("sql-review", "Review SQL migrations for table locks and unsafe schema changes");

  const installed = passes(`${way}: it installs`, () => {
    mkdirSync(source);
    commitCheckout(join(source, "cuelog.git"));
    install(source, join(source, "cuelog.git"), prefix);
    rmSync(source, { recursive: true });
  });
  for (const [name, check] of installed ? Object.entries(CHECKS) : []) {
    passes(`${way}: ${name}`, () => check({ user, cuelog, folder, prefix }));
  }
  for (const path of [scratch, user.root]) rmSync(path, { recursive: true, force: true });
}
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 ? 1 : 0;
