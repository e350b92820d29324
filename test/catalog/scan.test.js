import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { ASKS, installCatalog } from "../support/catalog.js";
import { filesUnder } from "../support/files.js";
import { newUser } from "../support/index.js";

const names = (user, options) => user.json(["list"], options).map(({ name }) => name);
const described = (user) => Object.fromEntries(user.json(["list"]).map(({ name, description }) => [name, description]));

function installPlugin(user, enabled) {
  const root = ".claude/plugins/cache/market/acme/1.0.0";
  user.write(".claude/plugins/installed_plugins.json", {
    version: 2,
    plugins: { "acme@market": [{ scope: "user", installPath: user.path(root) }] },
  });
  user.write(`${root}/.claude-plugin/plugin.json`, { name: "acme" });
  user.markdown(`${root}/skills/lint/SKILL.md`, { description: "Lint the monorepo" });
  user.markdown(`${root}/commands/commit.md`, { description: "Commit" });
  user.markdown(`${root}/agents/x.md`, { name: "reviewer", description: "Reviews" });
  user.markdown(".claude/plugins/cache/market/acme/0.9.0/skills/old/SKILL.md", { description: "Replaced" });
  user.write(".claude/settings.json", {
    enabledPlugins: { "acme@market": enabled },
    skillOverrides: { "acme:lint": "off" },
  });
}

test("names and precedence are the host's", () => {
  const user = newUser();
  user.skill("both", "the user's skill");
  user.agent("helper", "the user's agent");
  user.markdown("shop/.claude/skills/both/SKILL.md", { description: "the project's skill" });
  user.markdown("shop/.claude/agents/deep/file.md", { name: "helper", description: "the project's agent" });
  user.markdown("shop/.claude/commands/db/seed.md", { description: "seed" });
  user.markdown(".claude/skills/group/nested/SKILL.md", { description: "not loaded" });
  user.markdown(".agents/skills/other/SKILL.md", { description: "not loaded" });
  expect(described(user)).toEqual({ both: "the user's skill", helper: "the project's agent", "db:seed": "seed" });
});

test("an enabled plugin's parts carry its prefix, whatever skillOverrides says; a disabled one has none", () => {
  const user = newUser();
  installPlugin(user, true);
  expect(names(user)).toEqual(["acme:commit", "acme:lint", "acme:reviewer"]);
  installPlugin(user, false);
  expect(names(user)).toEqual([]);
});

test("the model is never pointed at a skill that it may not call", () => {
  const user = installCatalog(newUser());
  user.write(".claude/settings.json", {
    skillOverrides: { "docker-slim": "off", "k8s-debug": "user-invocable-only", "sql-review": "name-only" },
  });
  for (const prompt of ["tag, build and publish with ship-release", ASKS.docker, ASKS.pods]) {
    expect(user.prompt(prompt)).not.toMatch(/ship-release|docker-slim|k8s-debug/);
  }
  expect(user.json(["why"]).reason).toBe("manual-only");
  expect(user.prompt(ASKS.sql)).toContain("sql-review");
});

test("front matter is read as leniently as the host reads it, and doctor names the rest", () => {
  const user = newUser();
  const write = (name, text) => user.write(`.claude/skills/${name}/SKILL.md`, text);
  write("colon", "---\ndescription: Release steps: tag, build, publish\n---\nBody");
  write("folded", "---\ndescription: >-\n  Two\n  lines\nwhen_to_use: Always\n---\nBody");
  write("windows", "\ufeff---\r\nDescription: From Windows\r\n---\r\nBody\r\n");
  write("bare", "# A heading\nBody");
  write("broken", '---\ndescription: "never closed\ntools: [a\n---\nBody');
  write("binary", Buffer.from("\ufeff---\ndescription: x\n---", "utf16le"));
  write("huge", "x".repeat(5 << 20));
  expect(described(user)).toEqual({
    colon: "Release steps: tag, build, publish",
    folded: "Two lines Always",
    windows: "From Windows",
    bare: "A heading",
    broken: '"never closed',
  });
  const { stdout } = user.run(["doctor"]);
  expect(stdout).toMatch(/binary\/SKILL.md cannot be read: it is not UTF-8 text\n +fix: /);
  expect(stdout).toContain("huge/SKILL.md cannot be read: it is larger than 4 MB");
  expect(stdout).toContain("bare/SKILL.md has no front matter");
});

test("each linked skill appears once, the scan ends, and bad links are reported", () => {
  const user = newUser();
  user.markdown("library/lint/SKILL.md", { description: "Lint" });
  mkdirSync(user.path("dotfiles/skills"), { recursive: true });
  user.agent("helper", "Helps");
  symlinkSync(user.path("dotfiles/skills"), user.path(".claude/skills"));
  for (const [link, target] of [
    ["lint", "library/lint"],
    ["again", "library/lint"],
    ["gone", "nowhere"],
    ["loop", "dotfiles/skills/loop"],
  ]) {
    symlinkSync(user.path(target), user.path(`dotfiles/skills/${link}`));
  }
  symlinkSync(user.path(".claude/agents"), user.path(".claude/agents/self"));
  expect(names(user)).toEqual(["helper", "lint"]);
  expect(user.run(["doctor"]).stdout.match(/(gone|loop) is a link that leads nowhere/g)).toHaveLength(2);
});

test("CLAUDE_CONFIG_DIR moves the user's folder, and Agent-Registry's library is read", () => {
  const user = newUser();
  user.skill("ignored", "In the default folder");
  user.markdown("elsewhere/skills/moved/SKILL.md", { description: "Moved" });
  user.markdown("elsewhere/skills/agent-registry/agents/react.md", {
    name: "react-expert",
    description: "Fixes React hooks and rendering",
  });
  user.env.CLAUDE_CONFIG_DIR = user.path("elsewhere");
  expect(names(user)).toEqual(["moved", "react-expert"]);
  expect(user.prompt("fix these react hooks and the rendering")).toContain("agent-registry/agents/react.md");
});

test("an added, edited or removed file takes effect by the end of the turn, and is logged once", () => {
  const user = installCatalog(newUser());
  const ask = (session) => user.prompt("reduce the kafka consumer lag", { session });
  expect(ask("a")).toBe("");
  const before = user.events("context").length;
  user.skill("kafka", "Measure Kafka consumer lag");
  user.stop();
  expect(ask("b")).toContain("Measure Kafka consumer lag");
  user.skill("kafka", "Reduce Kafka consumer lag");
  user.start();
  expect(ask("c")).toContain("Reduce Kafka consumer lag");
  rmSync(user.path(".claude/skills/kafka"), { recursive: true });
  user.stop();
  expect(ask("d")).toBe("");
  expect(user.events("context")).toHaveLength(before + 2);
});

test("two projects each get their own skills, and share the index of the user's", () => {
  const user = installCatalog(newUser());
  mkdirSync(user.path("blog/.git"), { recursive: true });
  const blog = { cwd: user.path("blog"), session: "blog" };
  user.start("startup", blog);
  user.markdown("shop/.claude/skills/kafka/SKILL.md", { description: "Reduce Kafka consumer lag" });
  user.start();
  const packs = () => filesUnder(user.path(".cuelog/cache")).filter((path) => path.includes("/packs/"));
  const before = packs();
  expect(user.prompt("reduce the kafka consumer lag")).toContain("kafka");
  expect(user.prompt("reduce the kafka consumer lag", blog)).toBe("");
  for (const options of [blog, undefined]) user.stop(options);
  expect([packs(), before.length, readdirSync(user.path("shop/.claude"))]).toEqual([before, 2, ["skills"]]);
});

test("an agent that the host skips is offered as a file, and doctor names it and one that is hidden", () => {
  const user = newUser();
  user.agent("colon", "Release steps: tag, build");
  user.agent("lines", "Designs APIs. Use it: for REST\n\n  <example>user: hi</example>");
  user.markdown(".claude/agents/bare.md", { name: "bare" }, "Does things");
  user.markdown(".claude/agents/twin.md", { name: "colon", description: "Another" });
  expect(user.prompt("use the colon agent")).toContain("with the Agent tool");
  for (const name of ["lines", "bare"])
    expect(user.prompt(`use the ${name} agent`)).toContain(`${name}.md, loads with`);
  expect(user.run(["doctor"]).stdout).toMatch(/twin\.md is hidden by \S+colon\.md/);
});
